/* What an instrumented C or C++ solution calls. It includes nothing, so that no name of the
   solution's can clash with a library's. */
#ifndef PUYO_WATCH_H
#define PUYO_WATCH_H

#ifdef __cplusplus
extern "C" {
#endif

/* Solutions redefine `int`, so the macros below do not spell it. */
typedef int puyo_number;
typedef void (*puyo_reader)(const void *variable);

enum { PUYO_LONGEST_ROW = 16, PUYO_LONGEST_ARRAY = 128 };

void puyo_at(int line);
void puyo_begin(int line);
void puyo_end(int line);
void puyo_no_return(int line);
int puyo_enter(void);
void puyo_leave(const int *line);

/* A variable is read by `read` if there is one. Otherwise it is an array of numbers, or of rows of
   them, and either level may be a pointer to a block. */
int puyo_see(const char *name, const volatile void *variable, puyo_reader read, long size,
             int is_pointer, long row_size, int rows_are_pointers, long cell_size);
void puyo_forget(const int *slot);
void puyo_cell(long long value);
int puyo_row(void);

/* These two are for a switched solution. */
int puyo_chosen(void);
void puyo_tick(void);

void puyo_fill(volatile void *variable, __SIZE_TYPE__ size, int number);
void *puyo_malloc(__SIZE_TYPE__ size);
void *puyo_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *puyo_realloc(void *block, __SIZE_TYPE__ size);
void puyo_free(void *block);

#define PUYO_CALL __attribute__((cleanup(puyo_leave))) const puyo_number puyo_caller = puyo_enter()
#define PUYO_UNSET(name, number) puyo_fill(&(name), sizeof(name), number)

#define PUYO_FLAT(name, outer) &(name), 0, sizeof(name), outer, 0, 0, sizeof((name)[0])
#define PUYO_GRID(name, outer, inner) \
    &(name), 0, sizeof(name), outer, sizeof((name)[0]), inner, sizeof((name)[0][0])
#define PUYO_ANY(name) &(name), puyo_reader_of(name), 0, 0, 0, 0, 0

#define PUYO_LOCAL(shape, name, line)                                              \
    __attribute__((cleanup(puyo_forget))) const puyo_number puyo_##name##_##line = \
        puyo_see(#line "." #name, shape)

#ifndef __cplusplus
#define PUYO_GLOBAL(shape, name, line)                                                              \
    __attribute__((constructor)) static void puyo_##name##_##line(void) { puyo_see(#name, shape); } \
    extern puyo_number puyo_unused
#else
#define PUYO_GLOBAL(shape, name, line) \
    static const puyo_number puyo_##name##_##line = puyo_see(#name, shape)
}

/* Each overload tells whether it read a row. The `int` and the `...` rank them. */
template <class T> bool puyo_read(const T &, int, ...) { return false; }

template <class T>
auto puyo_read(const T &value, int, int) -> decltype(static_cast<long long>(value), true) {
    puyo_cell(static_cast<long long>(value));
    return false;
}

template <class T, decltype(sizeof 0) N> bool puyo_read(const T (&items)[N], int most, int);
template <class T> auto puyo_read(const T &items, int most, int) -> decltype(items.begin(), true);

template <class T> bool puyo_read_items(const T &items, int most) {
    for (const auto &item : items) {
        if (most-- == 0 || (puyo_read(item, PUYO_LONGEST_ROW, 0) && !puyo_row())) {
            break;
        }
    }
    return true;
}

template <class T, decltype(sizeof 0) N> bool puyo_read(const T (&items)[N], int most, int) {
    return puyo_read_items(items, most);
}

template <class T> auto puyo_read(const T &items, int most, int) -> decltype(items.begin(), true) {
    return puyo_read_items(items, most);
}

template <class T> puyo_reader puyo_reader_of(const T &) {
    return [](const void *variable) {
        puyo_read(*static_cast<const T *>(variable), PUYO_LONGEST_ARRAY, 0);
    };
}
#endif

#endif
