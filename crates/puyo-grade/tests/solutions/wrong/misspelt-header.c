#include <strnig.h>
int main(void) { return 0; }
