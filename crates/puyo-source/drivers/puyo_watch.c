/* Writes the trace of an instrumented solution; the format is in watch/trace.rs. It is valid as C
   and as C++, since either compiler may get it. */
#include "puyo_watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 64, MOST_CELLS = 256, FIELD_COLUMNS = 6, FIELD_CELLS = 72 };

/* What is kept of an array. A row's end is stored as how many cells came before it. */
typedef struct {
    int cells, rows;
    int row_ends[PUYO_LONGEST_ROW];
    long long values[MOST_CELLS];
} Snapshot;

typedef struct {
    const char *name;
    const char *data;
    puyo_reader read;
    long rows, row_size, cell_size;
    Snapshot last;
} Variable;

static Variable variables[MOST_VARIABLES];
static Snapshot now;
static int count, current_line, depth;
static long steps_left;

static FILE *trace(void) {
    static FILE *file;
    if (!file) {
        const char *steps = getenv("PUYO_STEPS");
        steps_left = steps ? strtol(steps, NULL, 10) : 0;
        file = fopen("puyo-trace", "w");
        if (!file) {
            abort();
        }
    }
    return file;
}

/* The next statement may crash, so nothing stays in the buffer. */
static void end_event(void) {
    fputc('\n', trace());
    fflush(trace());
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

static void read_numbers(const Variable *array) {
    const long size = array->cell_size;
    const long most = array->rows == 1 ? PUYO_LONGEST_ARRAY : PUYO_LONGEST_ROW;
    for (long row = 0; row < array->rows && size <= (long)sizeof(long long); row++) {
        for (long column = 0; column < most && column * size < array->row_size; column++) {
            long long value = 0;
            memcpy(&value, array->data + row * array->row_size + column * size, (size_t)size);
            puyo_cell(value);
        }
        if (!puyo_row()) {
            break;
        }
    }
}

static void report_change(Variable *variable) {
    now.cells = now.rows = 0;
    if (variable->read) {
        variable->read(variable->data);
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
    end_event();
}

void puyo_at(int line) { current_line = line; }

void puyo_begin(int line) {
    current_line = line;
    fprintf(trace(), "> %d %d", line, depth);
    end_event();
    if (--steps_left <= 0) {
        fputc('~', trace());
        end_event();
        _Exit(1);
    }
}

void puyo_end(int line) {
    current_line = line;
    for (int slot = 0; slot < count && slot < MOST_VARIABLES; slot++) {
        report_change(&variables[slot]);
    }
}

int puyo_enter(void) {
    depth++;
    return current_line;
}

void puyo_leave(const int *line) {
    depth--;
    current_line = *line;
}

int puyo_see(const char *name, const volatile void *variable, puyo_reader read, long rows,
             long row_size, long cell_size) {
    if (count < MOST_VARIABLES) {
        Variable *slot = &variables[count];
        slot->name = name;
        slot->data = (const char *)variable;
        slot->read = read;
        slot->rows = rows;
        slot->row_size = row_size;
        slot->cell_size = cell_size;
        slot->last.cells = -1;
    }
    return count++;
}

void puyo_forget(const int *slot) { count = *slot; }

#ifdef PUYO_SANITIZED
#include <sanitizer/asan_interface.h>

#ifdef __cplusplus
extern "C" {
#endif

void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

/* The sanitizers call these. A fault is reported, and the solution goes on as it would have. */
const char *__asan_default_options(void) { return "halt_on_error=0:detect_leaks=0:symbolize=0"; }

void __asan_on_error(void) {
    fprintf(trace(), "! %d %s", current_line, __asan_get_report_description());
    end_event();
}

void __ubsan_on_report(void) {
    const char *kind = NULL, *message = NULL, *file = NULL;
    unsigned line = 0, column = 0;
    char *address = NULL;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    /* A scalar that is never set may be read by the watcher alone. */
    if (!strstr(file, "puyo_watch")) {
        fprintf(trace(), "! %d %s", strstr(file, "Watched") ? (int)line : current_line, message);
        end_event();
    }
}

#ifdef __cplusplus
}
#endif
#endif
