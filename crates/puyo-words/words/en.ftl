# What people read, in English. ko.ftl has the same ids and variables.

## Counts

boards = { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
cases = { $count ->
        [one] 1 case
       *[other] { $count } cases
    }
files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
chains = { $count ->
        [one] 1 chain
       *[other] { $count } chains
    }
groups = { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
puyos = { $count ->
        [one] 1 puyo
       *[other] { $count } puyos
    }

## A chain

round = Round { $count }
end = End
puyos-left = { puyos } left
all-clear = all clear

## A trial

verdict = Verdict
    .AC = AC
    .WA = WA
    .TLE = TLE
    .MLE = MLE
    .OLE = OLE
    .RE = RE
    .CE = CE
    .INVALID = INVALID
    .NOT_RUN = NOT RUN
answers = expected { $expected }, got { $got }
no-output = nothing
answer-is-buried = the right answer is there, but a judge takes no other output, such as a prompt or a debug print
was-denied = a class runs confined, with no network and no files outside its own folder
exception = an exception
    .breakpoint = a breakpoint
    .access = an access violation
    .memory = a lack of memory
    .instruction = an illegal instruction
    .division = a division by zero
    .stack = a stack overflow
    .dll = a missing or wrong DLL
    .heap = heap corruption
    .abort = an abort or a buffer overrun
    .thrown = an uncaught C++ exception
    .other = an exception
halt = stopped
    .cpu-time = more than { $limit } of CPU time
    .wall-time = still running after { $limit }
    .memory = more than { $limit } MB of memory
    .output = more than { $limit } MB of output
    .exit = exit code { $code }
    .crash = killed by { $cause }
    .processes = more than { $limit } processes
    .files = more than { $limit } MB of files
at-most = at most { $size }

## Mistakes: what happens, and what to do. Each is the id of the catalogue after "mistake-".

column-name = column { $column }
mistake-top-cell-stays = the top cell keeps its puyo
    .advice = When you shift a column down, empty its top cell; otherwise a full column copies its top puyo.
mistake-falls-too-early = puyos fall before all groups pop
    .advice = Run gravity once, after every group of the round has popped, not inside the loop that finds groups.
mistake-stale-coordinates = saved coordinates go stale
    .advice = Empty all popped cells before anything moves: deleting one shifts its column.
mistake-counts-groups = groups are counted, not rounds
    .advice = Add one to the answer for each round, however many groups pop in it.
mistake-depth-as-size = search depth is taken for size
    .advice = Count the cells that the search visits; a T has four cells but is only three deep.
mistake-missing-direction = the search misses a direction
    .advice = Check the table of directions and the loop over it: up, down, left and right.
mistake-scan-skips-after-pop = the scan skips cells after a pop
    .advice = Look for a loop variable of the scan that the popping code reuses, or a break after a pop.
mistake-only-four-removed = only four of a group are removed
    .advice = Find and remove the whole group; it can be larger than four.
mistake-falls-one-cell = puyos fall only one cell
    .advice = Let each puyo fall until it lands; one swap with the cell below is not enough.
mistake-last-column-skipped = no search starts in column 6
    .advice = Check the bounds of the scan.
mistake-top-row-skipped = no search starts in the top row
    .advice = Check the bounds of the scan.
mistake-early-scan-exit = the scan stops too early
    .advice = Scan all twelve rows; the test that stops at an empty row fires with puyos still above it.
mistake-counts-falls = a round counts only if puyos fall
    .advice = Count a round when something pops, even if nothing falls afterwards.
mistake-stale-visited = visited marks are not cleared
    .advice = Clear them all at the start of every round.
mistake-first-column-skipped = no search starts in column 1
    .advice = Check the bounds of the scan.
mistake-bottom-row-skipped = no search starts in the bottom row
    .advice = Check the bounds of the scan.
mistake-scan-skips-after-empty = the scan skips the cell after an empty one
    .advice = The loop already steps on; do not add to its variable before `continue`.
mistake-row-never-entered = the search never enters { $row ->
        [1] the top row
        [12] the bottom row
       *[other] row { $row }
    }
    .advice = Check the bounds test of a neighbour: rows 0 to 11 are all inside.
mistake-column-never-entered = the search never enters { column-name }
    .advice = Check the bounds test of a neighbour: columns 0 to 5 are all inside.
mistake-index-wraps = cells at opposite edges join
    .advice = A negative index counts from the other end; test that a neighbour's row and column are at least 0.
mistake-edges-join = cells at opposite edges join
    .advice = Test a neighbour's row and column each against its own bounds; a step past an edge, or a negative index, lands on the other side.
mistake-distant-cells-join = cells that do not touch join
    .advice = Check the table of directions: only up, down, left and right, by one cell.
mistake-colour-ignored = puyos of any colour join
    .advice = Enter a neighbour only if it has the group's colour.
mistake-colours-join = { $color } and { $other } count as one colour
    .advice = Check how letters become numbers: each of R, G, B, P and Y needs its own.
mistake-shared-visited-rows = all rows of visited are one list
    .advice = `[[0] * 6] * 12` repeats one row; write `[[0] * 6 for _ in range(12)]`.
mistake-keys-collide = two cells share a visited mark
    .advice = Number a cell as row × 6 + column, so that each has its own key.
mistake-mark-stays = the mark at row { $row }, column { $column } is never cleared
    .advice = Clear all of visited at the start of every round; check the size that you clear.
mistake-join-missing = the search misses a join at row { $row }, column { $column }
    .advice = Check the bounds test of a neighbour, and any special case there.
mistake-search-stops-early = the search stops inside a large group
    .advice = A group can have 72 puyos. Remove any limit, and mark a cell when it enters the queue.
mistake-exactly-four = groups of five or more never pop
    .advice = Test for `>= 4`, not `== 4`.
mistake-wrong-threshold = groups pop from { $count } puyos, not from four
    .advice = Test for `>= 4`, and check that the start cell is counted, and marked, exactly once.
mistake-large-groups-stay = groups of more than { $count } never pop
    .advice = A group can have 72 puyos; check the size of its array and any upper limit.
mistake-size-never-pops = groups of { $count } never pop
    .advice = Every group of four or more pops; check the test of its size.
mistake-shape-never-pops = one shape of four never pops
    .advice = Find groups with a flood fill, not with a list of shapes.
mistake-colour-never-pops = colour { $color } never pops
    .advice = There are five colours: R, G, B, P and Y.
mistake-group-not-reset = separate groups are taken for one
    .advice = Start each search with an empty list of cells and a size of 0, also after a group that was too small.
mistake-start-cell-stays = the cell where a search starts is not removed
    .advice = Put the start cell into the list of cells to pop.
mistake-cell-never-empties = the puyo at row { $row }, column { $column } is never removed
    .advice = Check the bounds of the loop that empties popped cells.
mistake-groups-in-a-round = a round ends after group { $count }
    .advice = All groups pop in the same round; go on scanning after a pop.
mistake-colours-in-a-round = a round ends after colour { $count }
    .advice = Groups of all colours pop in the same round.
mistake-falls-top-first = gravity changes the order of a column
    .advice = Move the lowest puyo first: go through the rows from the floor up.
mistake-column-reversed = gravity turns each column upside down
    .advice = Put the puyos back in the order in which they lay: the lowest goes on the floor.
mistake-falls-top-down = puyos are left floating
    .advice = Move the lowest puyo first: from the top down, a puyo lands on one that has yet to fall.
mistake-top-row-never-falls = the top row never falls
    .advice = Check the bounds of the gravity loop: it must reach the top row.
mistake-row-never-falls = { $row ->
        [1] the top row
        [12] the bottom row
       *[other] row { $row }
    } never falls
    .advice = Check the bounds of the gravity loop.
mistake-column-never-falls = { column-name } never falls
    .advice = Check the bounds of the gravity loop: there are six columns.
mistake-cell-never-falls = the puyo at row { $row }, column { $column } never falls
    .advice = Check the bounds of the gravity loop.
mistake-short-fall = puyos fall at most { $count } cells
    .advice = Let each puyo fall until it lands; that can be eleven cells.
mistake-gaps-stay = gravity leaves some gaps of a column
    .advice = A column can have several gaps; go on after closing one.
mistake-flag-overwritten = a later group overwrites the "popped" flag
    .advice = Set the flag when a group pops, and leave it alone when one does not.
mistake-one-too-many = the answer is one too high
    .advice = Start from 0, and do not count the last scan, in which nothing pops.
mistake-one-too-few = the answer is one too low
    .advice = Count every round in which something pops, the first and the last too.
mistake-counts-twice = a round with several groups counts twice
    .advice = Add one to the answer for each round, however many groups and colours pop in it.
mistake-round-limit = the loop stops after { $count } rounds
    .advice = Go on until nothing pops; a chain can have 18 rounds.
mistake-at-most-one = the answer is never more than 1
    .advice = That holds on every board that was tried, though chains go up to 18.
mistake-always-zero = the answer is always 0
    .advice = That holds on every board that was tried.

## Reading boards

type-a-board = Type or paste a board: 12 rows of 6 cells, each one of . R G B P Y
floating-note = note: { $input }: in board { $board }, the puyo at row { $row }, column { $column } is floating; the official problem never has such a board

## Building and running

needs-tool = { $file } needs { $tools } on the PATH
    .or = or
    .visual-studio = with Visual Studio, build it first (cl /O2 /EHsc /Fe:sol.exe { $file }), and write `-- .\sol.exe` in place of --source
    .store = install it from python.org; the `python` that comes with Windows only opens the Store
built-as = note: { $file } does not build as { $usual }, so it was built as { $standard }; choose that on the judge too
built-with = note: { $file } was built with { $helpers }; a judge takes only one file
build-stopped = the build was stopped: { $cause }
source = The source
    .too-large = { $file }: larger than { $most } MB
    .unknown-kind = { $file }: the name must end in one of .{ $known }; for others, give a command after --
no-program = { $name }: no such program
    .quoted = { $name }: no such program; if these are several words, leave out the quotes
    .source = { $name } is not a program; to build and run it, write --source { $name }
    .here = { $name }: no such program on the PATH; write { $here }
    .not-executable = { $name } is not executable
    .script = { $name }: no such file
    .stub = { $name } did not start: it is not installed, or only opens the Store
    .complaint = the program did not start: { $words }
trouble = Our trouble
    .temp = cannot use the temporary folder { $folder }
    .toolchain = { $tool } does not work here, so nothing was judged with it: { $words }
    .start = cannot run { $name }
unconfined = other people's programs cannot be confined here; to run them with your own rights, add --trust
    .system = { unconfined } (only Linux has Landlock)
    .kernel = { unconfined } (this kernel has no Landlock, which came with Linux 5.13, or it is switched off)
no-pypy = note: { $file } asks for pypy3, which is not on the PATH, so it runs on Python
building = building { $file }
does-not-compile = { $file } does not compile
compiler-warnings = The compiler warned:
ignored-input = it never read standard input
    .remove-line = The program never read its standard input: line { $line } opens a file. Remove that, and read from standard input, as the judge gives it.
    .advice = The program never read its standard input, where the judge gives the board.

## A hunt

stage = runs
    .search = looking for a board that fails
    .confirm = checking in a process of its own
    .shrink = shrinking
    .watch = watching the field
    .name = comparing with known mistakes
    .check = looking for bad indices and unset variables
    .fix = trying small changes
    .prove = judging the changed program
no-failure = No failure in { boards } (seed { $seed }). That is no proof; --duration tries more.
given-boards-pass = It passes the { boards } given. Hunt again without --board to look for another.
found-after = Found after { boards } (seed { $seed }).
varies = the answer varies between runs; one board gave { $first }, and then { $second }
    .advice = The same board gave different results. The usual causes are an uninitialised variable and a read out of bounds; chance and the order of a set can do it too.
    .short = the answer varies between runs
finding = { $sentence }.
    .in-round = Round { $round }: { $sentence }.
    .misread = `{ $variable }` never held the input; check how it is read
    .wrong-pop = a puyo was removed that should have stayed
    .missed-pop = puyos that should pop were left standing
    .wrong-fall = a puyo was copied, lost or put out of order
    .missed-fall = a puyo was left floating
    .wrong-count = `{ $variable }` was right to the end, but the answer was not
    .showed = That showed on line { $line }; the cause may lie elsewhere.
    .crash = it went wrong on line { $line }
    .crash-somewhere = it crashed
    .hang = the loop on line { $line } was still turning when the program was stopped
    .hang-somewhere = it was still running when it was stopped
    .recursion = the call on line { $line } was recursing, hundreds of calls deep
fault = Line { $line } does something undefined ({ $fault }), which can change any answer.
    .somewhere = It does something undefined ({ $fault }), which can change any answer.
    .by-luck = It passed here, but may fail on the judge.
    .bad-index = an index out of bounds
    .no-return = the function ends without returning a value
    .unset = `{ $variable }` is read before it is given a value
step = Step
    .read = reading
    .pop = finding and popping groups
    .fall = gravity
    .count = counting and printing
    .right = Right on { boards }: { $steps }.
    .wrong = Wrong on { boards }: { $step }.
    .line = line { $lines }
    .lines = lines { $lines }
recursion-advice = Mark a cell as visited before the call, and make no call for a marked one.
panel = field
    .start = start
    .right = right
    .yours = your `{ $variable }`
    .right-chain = right: { $title }
likely-mistake = Likely mistake: { $id } ({ $what }). { $advice }
also-likely = And also: { $id } ({ $what }). { $advice }
only-a-range = { $id }: { $what }. { $advice }
mended-mistake = Mistake: { $id } ({ $what }).
try-again = Try again: { $command }
saved-as = saved as { $file }

## A fix. Each kind of change has one sentence, which must be true of any change of that kind.

proof = With this change, it passed { boards }.
    .several = With these changes, it passed { boards }.
    .withheld = Changed in that way, it passed { boards }.
before-the-fix = Without the change: { $finding }
change = A change
    .outside = A judge gives only standard input and output, so remove this.
    .extra-output = Print only the answer, with no prompt, label or debug output.
    .write-number = `write` takes a number for a character, and prints only once it is flushed.
    .skip-line-ends = `%c` also reads line ends, unless a space comes before it.
    .spelling = This name is misspelt.
    .assign-or-compare = `=` assigns and `==` compares, and here the other one is meant.
    .equals = `==` asks whether two strings are one object, so compare them with `equals`.
    .global = This makes a new local variable, where the outer one is meant.
    .shared-rows = `*` repeats one and the same row, so make each row anew.
    .initialise = This variable starts with whatever was in memory, so give it a value.
    .return = This function can end without returning a value.
    .fall-through = Without `break`, this case runs on into the next.
    .short-circuit = Once one call has succeeded, the others are skipped here, and all must be made.
    .by-position = `remove` takes out the first equal element, so delete by position.
    .byte-count = `memset` takes a number of bytes, and must clear the whole array.
    .missing-colour = There are five colours, and one is missing here.
    .count-rounds = The answer grows by one for each round, however much pops in it.
    .own-variable = This loop overwrites a variable that is still in use, so give it its own.
    .directions = The search must go up, down, left and right, by one cell each.
    .fixed-bound = This loop's bound changes while it runs.
    .step-back = After an element is removed, the next takes its place and is skipped.
    .sort = The order of these cells matters, so sort them first.
    .comparison = Another comparison is needed here.
    .number = A number or a bound is off here.
    .operator = Another operator is needed here.
    .bounds-first = Test the bounds first, and only then read the cell.
    .other-variable = Another variable is meant here.
    .swap-indices = These two are the wrong way round.
    .mark = A cell must be marked as visited here.
    .reset = A variable must get its starting value here.
    .clear-cell = A puyo that has moved or popped must leave its old cell empty.
    .add-cell = This cell must go into the list too.
    .delete = This statement does harm, so remove it.
    .move = This runs at the wrong moment, so move it.
    .add-bound = An index must be tested against the edge of the field here.
    .add-condition = One more thing must be tested here.
    .logic = This condition does not say what is meant.
    .missing-step = A statement is missing here.
    .jump = The loop must stop, or go on, at another point.
    .if-or-while = `if` acts once and `while` repeats, and here the other one is needed.
    .swap-loops = These two loops must be nested the other way round.
    .reverse-loop = This loop must run in the other direction.
    .array-size = This array is too small for what goes into it.

## Grading

summary = { cases }: { $passed } passed
    .failed = { $count } failed
    .invalid = { $count } invalid
    .not-run = { $count } not run after five ran out of time or memory
    .fresh = and { $count } fresh boards too
    .more = … and { $count } more; --verbose lists them
    .cost = slowest { $time } ms, peak memory { $memory }
    .stopped = stopped at the first failure
    .accepted = { $summary }
hint = Hints
    .hunt = For a minimal board and the fix, give the same program to `puyo-grade hunt`.
    .regen = To write the missing or wrong expected files, run `{ $command }`.
unfair = Unfair to a program
    .floating = the puyo at row { $row }, column { $column } is floating, and right solutions differ on such boards
    .expected = { $file } says { $expected }, but the right answer is { $right }; mend that file
    .note = note: { $name } is INVALID for every program: { $reason }
progress = cases
    .looking = looking for cases
    .boards = boards
    .inputs = inputs
    .submissions = submissions

## A class

class = { $count ->
        [one] 1 submission
       *[other] { $count } submissions
    }: { $passed } passed
    .file = File
    .passed = Passed
    .cause = Cause
    .commonest = Commonest mistakes:
    .by-folder = Cases passed, by kind:
    .student = Student
    .on-line = line { $line }: { $sentence }
    .no-solution = no solution handed in, only { $files }
    .empty = no solution handed in: the folder is empty
    .no-source = no source file found in { $folder }
    .kept = note: an edited file was kept, and the new feedback is in { $file }
    .damaged-notebook = this notebook is damaged or cut short
    .not-a-file = not a regular file; links are not followed
archive = The zip
    .damaged = this is no zip, or a damaged one
    .locked = it needs a password, or is compressed in a way other than Deflate
    .large-file = larger than { $most } MB
    .too-large = the zip holds more than { $most } MB of code
    .too-many = the zip holds more than { $most } files
    .too-deep = more than { $most } zips lie within each other

## A setter's commands

mistyped-board = neither a file nor a board; write a board as rows of six cells (. R G B P Y), such as G.....-RRRR..
standard-input = standard input
seed = seed { $seed }
added = added { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    } to { $folder }
unmet = found no new board with { $chains } chains and { $colors } of the colours; allow more colours, or fewer chains
checked = { files } settled and in the official format
    .repeated = the same board as { $first }
    .all-caught = { boards }: each of the { $known } known mistakes is caught
    .missed = { boards }: { $missed } of the { $known } known mistakes can pass; the board under each would catch it
deviation = Not the official format
    .bom = a byte order mark (BOM)
    .utf-16 = UTF-16 text, with a byte order mark (BOM)
    .more = more follows the twelfth row
    .empty = the file is empty
    .few-rows = the file ends after { $count ->
        [one] 1 row
       *[other] { $count } rows
    }, not 12
    .no-newline = no final newline
    .crlf = a carriage return (CRLF); lines must end in LF alone
    .blank = a blank line
    .few-cells = the row has { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, not 6
    .space = white space
    .long-row = the row goes on past 6 cells
    .lower-case = lower case { $found }
    .not-ascii = a character outside ASCII
    .floating = a floating puyo; the board must be settled
regen = { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }: { files } written
    .would = { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }: { files } would change
    .left = { $count } left alone
    .shared = { $other } shares its expected file; give each its own
    .nothing = (nothing)
    .missing = (missing)
    .from = from answer { $count },

## Errors

error = error
    .interrupted = interrupted
cannot-write = cannot write { $file }
file = The file
    .not-found = no such file or folder
    .denied = permission denied
    .exists = it exists already
    .is-a-folder = it is a folder
    .not-a-folder = a part of its path is no folder
    .full = the disk is full
    .read-only = the disk is read-only
    .bad-name = the name is too long, or not allowed
misuse = Wrong arguments
    .nothing = name a folder of cases, or a program: --source FILE
    .no-program = name a program: --source FILE, or -- COMMAND
    .two-programs = give --source or a command, not both
    .limit = a limit needs a program: --source FILE, or -- COMMAND
    .seconds = give a time from 1ms to a day, such as 2, 0.5, 500ms or 3m
    .megabytes = give megabytes, such as 512
    .output = --output would write over a solution or a case, { $file }; name another file
    .not-a-folder = { $file } is not a folder; to judge it, write { $command }
    .csv = csv goes with a folder of submissions: --source FOLDER
    .class-only = --feedback and --trust go with a folder of submissions: --source FOLDER
    .fail-fast = --fail-fast goes with one program, not with a folder of them
    .subcommand = a subcommand takes no DIR, --verbose or --fail-fast; a folder of its name is written ./hunt
    .hunt-file = { $file } is no source file; write puyo-grade hunt { $command }
    .hunt-two = a hunt takes one program
    .hunt-class = a hunt takes one file; for a folder of submissions, leave out `hunt`
    .hunt-format = a hunt writes text or json
    .other-command = that is the other command's job: write { $command } --source FILE
    .file-first = a file goes after the subcommand, as in: puyo explain { $file }
    .has-cases = { $folder } already has cases; name a new folder
    .animate = --animate goes with text or svg
    .picture = { $input } has several boards, and a picture shows one; put it in a file of its own

## Damaged boards

damage = line { $line }
    .at-column = line { $line }, column { $column }
    .no-board = no board found
    .unknown-cell = { $found } is not a cell
    .row-length = this row has { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, not 6
    .lone-row = 1 row stands alone; a board has 12
    .row-count = the run from line { $line } has { $count } rows; a board has 12
    .captions = more than { $most } lines that are not rows
    .idle-lines = more than { $most } lines without a board
    .long-line = this line is longer than { $most } bytes
    .binary = a NUL byte: this is a binary file, or UTF-16 with no BOM
fix = fix: { $fix }
    .no-board = give 12 rows of 6 cells, each one of . R G B P Y
    .unknown-cell = write . for an empty cell, and R, G, B, P or Y for a puyo; put a note on its own line, after a blank one
    .row-length = put each row of 6 cells on its own line, with . for an empty cell
    .too-few-rows = write all 12 rows, the empty ones as ......, with no stray line among them
    .too-many-rows = remove the extra rows, or add the ones that are missing
    .captions = write rows with only . R G B P Y, and keep the text around a board short
    .idle-lines = remove the blank lines
    .binary = save the board as UTF-8 text

## Test folders

invalid = The files are at fault
    .binary = this is a binary file, not a list of answers
    .too-large = an expected file may have up to { $most } MB
    .not-a-number = line { $line }: "{ $word }" is not a number; write one answer for each board
    .no-expected = no expected file, such as { $file }
    .name-taken = no expected file; { $file } is something else, or lies outside the folders that were named
    .no-input = an expected file with no input
    .stray = it holds a board, and pairs with nothing; name it NAME.in, beside NAME.out, or move it away
    .disagreement = the expected files { $file } and { $other } disagree
    .rival = its expected file fits { $file } just as well; rename one of the inputs
    .count = { $file } has { $answers } answer(s) for { $boards } board(s)
    .not-a-folder = { $folder } is not a folder; name the folder that holds the cases
    .no-cases = no case found in { $folder }; looked for NAME.in with NAME.out, .ans, .expected or .sol; 01 with 01.a; input1.txt with output1.txt; 1.in.txt with 1.out.txt; in/NAME.txt with out/NAME.txt

## The page. Its own code can pass only $count and $text.

page = Puyo: find the board that breaks your solution
    .tagline = Baekjoon 11559
    .hunt = Hunt
    .board = Boards
    .other-language = 한국어
    .theme = Switch between light and dark
    .private = Your code runs on this device, and never leaves it.
    .licences = Licences
page-code = Your solution. Press Escape and then Tab to leave the editor.
    .placeholder = Type or paste your solution here, or drop its file.
    .language = Language
    .other = Other
    .open = Open file
    .example = Try a wrong example
    .short-example = Example
    .replace = Put the example in place of your code?
    .run = Judge and hunt
    .stop = Stop
    .too-large = That file is too large for a solution.
    .binary = That file is not text, so it cannot be a solution.
    .editor = The editor
page-editor = The editor
    .find = Find
    .replacement = Replace
    .next = next
    .previous = previous
    .all = all
    .match-case = match case
    .regexp = regexp
    .by-word = by word
    .replace = replace
    .replace-all = replace all
    .close = close
    .line = Go to line
    .go = go
    .fold = Fold line
    .unfold = Unfold line
page-result = It passes the sample, and it is wrong?
    .other = Java and the other languages need the command
    .downloading = Downloading { $text }, once only
    .starting = Getting ready
    .building = Compiling
    .runs = { $count } runs
    .stopped = Stopped
    .stopped-after = It was stopped after { $count } runs, with no verdict.
    .failed-download = The download failed
    .failed-download-advice = { $text } could not be fetched. Check the connection, and try again.
    .broken = The page could not run this
    .retry = Try again
    .no-failure = No failure in { boards } (seed { $seed }). That is no proof, but it is a good sign.
    .clang = The page compiles with Clang and libc++, and Baekjoon with GCC. If it compiles for you, use puyo-grade hunt --source.
    .input = The smallest board that fails
    .play = Play this board
    .go-to-line = Show line { $text } in the editor
    .welcome = Give it a solution in Python, C or C++. You get the smallest board that breaks it and, where a small change is enough, the fix.
    .no-code = There is no solution yet
    .no-code-advice = Type or paste yours into the editor, or open its file, and try again.
    .other-advice = A browser can run only Python, C and C++. For Java, Kotlin, Rust, Go and JavaScript, run this:
    .install = To get the command, install Rust from rustup.rs, and run `{ $text }` in this project's source folder.
    .standard = It builds only as { $text }. Choose that on the judge too.
    .cstring = This call needs `#include <cstring>`; without that, the judge's GCC refuses it.
    .your-board = your board
    .one-board = That is only one board. “{ page-code.run }” tries thousands.
    .show-change = Show the change
    .apply = Apply it
    .applied = The change is in your code. Judge it again, to see for yourself.
    .edited = The code has changed since it was judged. Judge it again.
page-doubt = Why the page cannot judge
    .unsupported = The page's toolchain lacks or refuses something that a judge may take, such as C++ exceptions, old C, a GCC extension or a module. That need not be a mistake: use puyo-grade hunt --source.
    .undefined = The program does something undefined. What comes of that depends on the compiler, so the page cannot know the judge's verdict.
    .slow = It took longer here than the judge allows, but a browser is slower. Time it with puyo-grade --source.
    .state = It works only in a Python that has run nothing else, and the page cannot start one for each board. Use puyo-grade hunt --source.
page-verdict = Verdict
    .AC = Accepted
    .WA = Wrong answer
    .TLE = Time limit exceeded
    .MLE = Memory limit exceeded
    .OLE = Output limit exceeded
    .RE = Runtime error
    .CE = Compile error
    .INVALID = Cannot be judged here
    .PASS = Right on this board
page-board = The field. Arrows move; R, G, B, P or Y paints; Delete empties; Space uses the chosen colour.
    .paint = Paint
    .keys = Click or drag, or use the arrows and R G B P Y.
    .empty = Empty
    .clear = Clear
    .floats = Some puyos float; the problem never has that.
    .settle = Let them fall
    .chain = Chain
    .play = Play
    .pause = Pause
    .back = Previous round
    .forward = Next round
    .make = Make one with
    .generate = Generate
    .text = As text: paste any board here
    .several = That is { $count } boards; paste one.
    .copy = Copy text
    .link = Copy link
    .save = Save SVG
    .run = Run my solution on it
    .undo = Undo
    .cut-link = This link was cut short in row { $count } of its board. Ask for the whole link.
    .bad-link = This link is damaged: { $text } is no board.
    .copied = Copied
    .copy-by-hand = Copy this:
