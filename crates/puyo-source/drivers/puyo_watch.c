/* Writes the trace of an instrumented solution; the format is in puyo-hunt's watch/trace.rs. It is
   valid as C and as C++, since either compiler may get it.

   PUYO_STEPS is how many statements may run. With 0, they are neither counted nor traced.
   PUYO_CHOSEN is the number of the unset variable to fill with ones, or -1 for all of them.
   In a switched solution, they are how often it may tick, and the number of its change. */
#include "puyo_watch.h"

#ifndef __wasm__
#include <signal.h>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 64, MOST_BLOCKS = 256, MOST_CELLS = 256 };
enum { FIELD_COLUMNS = 6, FIELD_CELLS = 72 };
/* Deep enough to show endless recursion, and shallow enough for a browser's stack. */
enum { DEEPEST_CALL = 1024 };

typedef struct {
    const char *start;
    long size;
} Block;

/* What is kept of an array. A row's end is stored as how many cells came before it. */
typedef struct {
    int cells, rows;
    int row_ends[PUYO_LONGEST_ROW];
    long long values[MOST_CELLS];
} Snapshot;

typedef struct {
    const char *name;
    Block own;
    puyo_reader read;
    int is_pointer, rows_are_pointers;
    long row_size, cell_size;
    Snapshot last;
} Variable;

static Variable variables[MOST_VARIABLES];
static Block blocks[MOST_BLOCKS];
static Snapshot now;
static FILE *trace_file;
static int variable_count, block_count, current_line, depth;
/* The current line may have changed a variable since they were last looked at. */
static int is_pending;
static long steps_left, chosen;

/* NOLINTBEGIN(bugprone-signal-handler): a crash ends the process, and at worst loses its line. */
static FILE *trace(void) {
    if (!trace_file && !(trace_file = fopen("puyo-trace", "w"))) {
        _Exit(1);
    }
    return trace_file;
}

static void stop(char event, const char *message) {
    fprintf(trace(), "%c %d %s\n", event, current_line, message);
    fflush(trace());
    _Exit(1);
}
/* NOLINTEND(bugprone-signal-handler) */

#ifdef __wasm__
/* WebAssembly has no signals, so the page calls this after a trap. */
__attribute__((export_name("puyo_trapped"))) void puyo_trapped(int is_bad_index) {
    stop(is_bad_index ? 'i' : 'x', "");
}

void abort(void) {
    stop('x', "");
    __builtin_trap();
}
#else
static void on_crash(int signal_number) {
    (void)signal_number;
    stop('x', "");
}

/* A checked build executes an illegal instruction, or a breakpoint, at a bad index. */
static void on_trap(int signal_number) {
    (void)signal_number;
    stop('i', "");
}
#endif

static long setting(const char *name) {
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 0;
}

/* After puyo_serve.c has set them, and before the solution's own constructors. */
__attribute__((constructor(102))) static void start(void) {
    steps_left = setting("PUYO_STEPS");
    chosen = setting("PUYO_CHOSEN");
#ifndef __wasm__
    signal(SIGABRT, on_crash);
    signal(SIGFPE, on_crash);
    signal(SIGSEGV, on_crash);
    signal(SIGILL, on_trap);
#ifdef SIGTRAP
    signal(SIGTRAP, on_trap);
#endif
#endif
}

/* The memory that a level of a variable stands for. Only a pointer into a known block is followed. */
static Block resolve(Block level, int is_pointer) {
    Block target = {NULL, 0};
    if (!is_pointer) {
        return level;
    }
    memcpy((void *)&target.start, level.start, sizeof target.start);
    for (const Block *block = blocks; block < blocks + block_count; block++) {
        if (block->start <= target.start && target.start < block->start + block->size) {
            target.size = block->start + block->size - target.start;
        }
    }
    return target;
}

void puyo_cell(long long value) {
    if (now.cells < MOST_CELLS) {
        now.values[now.cells++] = value;
    }
}

int puyo_row(void) {
    if (now.rows < PUYO_LONGEST_ROW) {
        now.row_ends[now.rows++] = now.cells;
    }
    return now.rows < PUYO_LONGEST_ROW;
}

static int read_row(Block row, long cell_size, long most) {
    for (long cell = 0; cell < most && (cell + 1) * cell_size <= row.size; cell++) {
        long long value = 0;
        memcpy(&value, row.start + cell * cell_size, (size_t)cell_size);
        puyo_cell(value);
    }
    return puyo_row();
}

static void read_numbers(const Variable *array) {
    const Block whole = resolve(array->own, array->is_pointer);
    if (array->cell_size > (long)sizeof(long long)) {
        return;
    }
    if (array->row_size == 0) {
        read_row(whole, array->cell_size, PUYO_LONGEST_ARRAY);
        return;
    }
    for (long offset = 0; offset + array->row_size <= whole.size; offset += array->row_size) {
        const Block row = {whole.start + offset, array->row_size};
        if (!read_row(resolve(row, array->rows_are_pointers), array->cell_size, PUYO_LONGEST_ROW)) {
            break;
        }
    }
}

static void report_change(Variable *variable) {
    now.cells = now.rows = 0;
    if (variable->read) {
        variable->read(variable->own.start);
    } else {
        read_numbers(variable);
    }
    const Snapshot *last = &variable->last;
    if ((now.rows < FIELD_COLUMNS && now.cells < FIELD_CELLS) ||
        (now.cells == last->cells && now.rows == last->rows &&
         !memcmp(now.row_ends, last->row_ends, (size_t)now.rows * sizeof now.row_ends[0]) &&
         !memcmp(now.values, last->values, (size_t)now.cells * sizeof now.values[0]))) {
        return;
    }
    variable->last = now;
    fprintf(trace(), "= %d %s ", current_line, variable->name);
    for (int row = 0, cell = 0; row < now.rows || cell < now.cells; row++) {
        for (; cell < (row < now.rows ? now.row_ends[row] : now.cells); cell++) {
            fprintf(trace(), "%lld,", now.values[cell]);
        }
        fputc('|', trace());
    }
    fputc('\n', trace());
}

static void report_changes(void) {
    for (int slot = 0; is_pending && steps_left && slot < variable_count && slot < MOST_VARIABLES; slot++) {
        report_change(&variables[slot]);
    }
    is_pending = 0;
}

void puyo_at(int line) {
    report_changes();
    current_line = line;
    is_pending = 1;
}

void puyo_begin(int line) {
    puyo_at(line);
    if (steps_left) {
        fprintf(trace(), "> %d %d\n", line, depth);
        if (--steps_left == 0 || depth > DEEPEST_CALL) {
            stop('~', "");
        }
    }
}

void puyo_end(int line) {
    current_line = line;
    is_pending = 1;
    report_changes();
}

void puyo_no_return(int line) {
    current_line = line;
    stop('r', "");
}

int puyo_enter(void) {
    depth++;
    return current_line;
}

void puyo_leave(const int *line) {
    depth--;
    puyo_at(*line);
}

int puyo_see(const char *name, const volatile void *variable, puyo_reader read, long size,
             int is_pointer, long row_size, int rows_are_pointers, long cell_size) {
    if (steps_left && variable_count < MOST_VARIABLES) {
        Variable *slot = &variables[variable_count];
        slot->name = name;
        slot->own.start = (const char *)variable;
        slot->own.size = size;
        slot->read = read;
        slot->is_pointer = is_pointer;
        slot->row_size = row_size;
        slot->rows_are_pointers = rows_are_pointers;
        slot->cell_size = cell_size;
        slot->last.cells = -1;
    }
    return variable_count++;
}

void puyo_forget(const int *slot) {
    report_changes();
    variable_count = *slot;
}

int puyo_chosen(void) { return (int)chosen; }

/* A change may write far out of bounds, and so add to the steps. Two counts do not go wrong alike. */
void puyo_tick(void) {
    static long taken;
    static long given;
    if (taken++ == 0) {
        given = steps_left;
    }
    if (--steps_left < 0 || steps_left + taken != given) {
        _Exit(1);
    }
}

void puyo_fill(volatile void *variable, size_t size, int number) {
    memset((void *)variable, chosen == number || chosen < 0, size);
}

static void *remember_block(void *start, size_t size) {
    if (start && block_count < MOST_BLOCKS) {
        blocks[block_count].start = (const char *)start;
        blocks[block_count++].size = (long)size;
    }
    return start;
}

static void forget_block(const void *start) {
    for (int index = 0; index < block_count; index++) {
        if (blocks[index].start == start) {
            blocks[index] = blocks[--block_count];
        }
    }
}

void *puyo_malloc(size_t size) { return remember_block(malloc(size), size); }

void *puyo_calloc(size_t count, size_t size) {
    return remember_block(calloc(count, size), count * size);
}

void *puyo_realloc(void *block, size_t size) {
    forget_block(block);
    return remember_block(realloc(block, size), size);
}

void puyo_free(void *block) {
    forget_block(block);
    free(block);
}

#ifdef __cplusplus
void *operator new[](size_t size) { return puyo_malloc(size); }
void operator delete[](void *block) noexcept { puyo_free(block); }
void operator delete[](void *block, size_t /*size*/) noexcept { puyo_free(block); }
#endif

#ifdef PUYO_SANITIZED
#include <sanitizer/asan_interface.h>

/* AddressSanitizer calls these, and its header gives them the linkage of C. */
const char *__asan_default_options(void) { return "detect_leaks=0:symbolize=0"; }

void __asan_on_error(void) {
    const char *fault = __asan_get_report_description();
    stop(strstr(fault, "buffer") ? 'i' : '!', fault);
}
#endif
