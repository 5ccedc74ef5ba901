# What people read, in Korean. en.ftl has the same ids and variables.

## Counts

boards = 보드 { $count }개
cases = 케이스 { $count }개
files = 파일 { $count }개
chains = { $count }연쇄
groups = 그룹 { $count }개
points = { $count }점
puyos = 뿌요 { $count }개

## A chain

round = { $count }연쇄
end = 끝난 모습
puyos-left = { puyos } 남음
all-clear = 올 클리어

## A trial

verdict = 결과
    .AC = 맞았습니다!!
    .WA = 틀렸습니다
    .TLE = 시간 초과
    .MLE = 메모리 초과
    .OLE = 출력 초과
    .RE = 런타임 에러
    .CE = 컴파일 에러
    .INVALID = 채점 불가
    .NOT_RUN = 실행 안 함
answers = 정답 { $expected }, 출력 { $got }
no-output = 없음
answer-is-buried = 답은 맞지만 다른 내용도 함께 출력됩니다. 입력 안내 문구나 디버그 출력이 있으면 오답입니다
was-denied = 제출물은 격리되어 실행되므로 네트워크와 자기 폴더 밖의 파일은 쓸 수 없습니다
exception = 예외
    .breakpoint = 중단점
    .access = 잘못된 메모리 접근
    .memory = 메모리 부족
    .instruction = 잘못된 명령어
    .division = 0으로 나누기
    .stack = 스택 오버플로
    .dll = DLL이 없거나 맞지 않음
    .heap = 힙 손상
    .abort = abort 호출 또는 버퍼 오버런
    .thrown = 처리하지 않은 C++ 예외
    .other = 실행 중 오류
halt = 중단됨
    .cpu-time = CPU 시간 { $limit } 초과
    .wall-time = { $limit } 동안 끝나지 않음
    .memory = 메모리 { $limit } MB 초과
    .output = 출력 { $limit } MB 초과
    .exit = 종료 코드 { $code }
    .crash = 비정상 종료: { $cause }
    .processes = 프로세스 { $limit }개 초과
    .files = 파일 { $limit } MB 초과
at-most = { $size } 이하

## Mistakes: what happens, and what to do. Each is the id of the catalogue after "mistake-".

column-name = { $column ->
        [1] 맨 왼쪽 열
        [6] 맨 오른쪽 열
       *[other] 왼쪽에서 { $column }번째 열
    }
mistake-top-cell-stays = 맨 위 칸의 뿌요가 그대로 남습니다
    .advice = 열을 내린 뒤에는 맨 위 칸을 비워 주세요. 그러지 않으면 꽉 찬 열에서 맨 위 뿌요가 복사됩니다.
mistake-falls-too-early = 그룹이 다 터지기 전에 뿌요가 떨어집니다
    .advice = 그룹을 찾는 반복문 안에서 떨어뜨리지 말고, 이번 연쇄의 그룹을 모두 터뜨린 뒤에 한 번만 떨어뜨리세요.
mistake-stale-coordinates = 저장해 둔 좌표가 어긋납니다
    .advice = 한 칸을 지우고 바로 내리면 나머지 좌표가 달라집니다. 터질 칸을 먼저 모두 비운 다음에 내리세요.
mistake-counts-groups = 연쇄가 아니라 그룹의 수를 셉니다
    .advice = 여러 그룹이 동시에 터져도 연쇄는 한 번입니다. 답은 연쇄마다 1만 더하세요.
mistake-depth-as-size = 탐색 깊이를 그룹 크기로 씁니다
    .advice = 깊이가 아니라 방문한 칸의 수를 세세요. T 모양은 네 칸이지만 깊이는 3입니다.
mistake-missing-direction = 탐색하지 않는 방향이 있습니다
    .advice = 방향 배열과 그 반복문이 상하좌우를 모두 도는지 확인하세요.
mistake-scan-skips-after-pop = 터뜨린 뒤에 칸을 건너뜁니다
    .advice = 터뜨리는 코드가 바깥 반복문의 변수를 덮어쓰거나, 터뜨린 뒤 break로 빠져나가지 않는지 확인하세요.
mistake-only-four-removed = 그룹에서 네 개만 지웁니다
    .advice = 그룹은 네 개보다 클 수 있습니다. 그룹 전체를 찾아서 지우세요.
mistake-falls-one-cell = 뿌요가 한 칸만 떨어집니다
    .advice = 아래 칸과 한 번 바꾸는 것으로는 부족합니다. 바닥이나 다른 뿌요에 닿을 때까지 내리세요.
mistake-last-column-skipped = 맨 오른쪽 열에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-top-row-skipped = 맨 윗줄에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-early-scan-exit = 필드를 끝까지 훑지 않습니다
    .advice = 빈 줄이라고 보고 멈춘 곳 위에 뿌요가 남아 있습니다. 열두 줄을 모두 훑으세요.
mistake-counts-falls = 뿌요가 떨어질 때만 연쇄로 셉니다
    .advice = 떨어지는 뿌요가 없어도 터졌다면 연쇄입니다.
mistake-stale-visited = 방문 표시를 초기화하지 않습니다
    .advice = 연쇄를 시작할 때마다 방문 배열을 모두 초기화하세요.
mistake-first-column-skipped = 맨 왼쪽 열에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-bottom-row-skipped = 맨 아랫줄에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-scan-skips-after-empty = 빈칸의 다음 칸을 건너뜁니다
    .advice = 반복문이 이미 다음 칸으로 넘어갑니다. `continue` 앞에서 반복 변수를 또 늘리지 마세요.
mistake-row-never-entered = 탐색이 { $row ->
        [1] 맨 윗줄
        [12] 맨 아랫줄
       *[other] 위에서 { $row }번째 줄
    }에 들어가지 않습니다
    .advice = 이웃 칸의 범위 검사를 확인하세요. 0행부터 11행까지 모두 필드 안입니다.
mistake-column-never-entered = 탐색이 { column-name }에 들어가지 않습니다
    .advice = 이웃 칸의 범위 검사를 확인하세요. 0열부터 5열까지 모두 필드 안입니다.
mistake-index-wraps = 반대쪽 끝의 칸이 이어집니다
    .advice = 음수 인덱스는 반대쪽 끝을 가리킵니다. 이웃 칸의 행과 열이 0 이상인지 검사하세요.
mistake-edges-join = 반대쪽 끝의 칸이 이어집니다
    .advice = 이웃 칸의 행과 열을 각각 범위 검사하세요. 범위를 벗어나거나 음수인 인덱스는 반대쪽 칸을 가리킵니다.
mistake-distant-cells-join = 맞닿지 않은 칸이 이어집니다
    .advice = 방향 배열을 확인하세요. 대각선 없이 상하좌우로 한 칸씩만 이어집니다.
mistake-colour-ignored = 색이 달라도 이어집니다
    .advice = 이웃 칸이 그룹과 같은 색일 때만 탐색하세요.
mistake-colours-join = { $color }, { $other } 두 색을 같은 색으로 봅니다
    .advice = 글자를 숫자로 바꾸는 곳을 확인하세요. R, G, B, P, Y는 모두 다른 값이어야 합니다.
mistake-shared-visited-rows = 방문 배열의 모든 행이 같은 리스트입니다
    .advice = `[[0] * 6] * 12`는 한 행을 되풀이합니다. `[[0] * 6 for _ in range(12)]`로 만드세요.
mistake-keys-collide = 두 칸이 방문 표시를 같이 씁니다
    .advice = 칸마다 번호가 다르도록 행 × 6 + 열로 계산하세요.
mistake-mark-stays = { $row }행 { $column }열의 방문 표시가 남습니다
    .advice = 연쇄마다 방문 배열 전체를 초기화하는지, 초기화하는 크기가 맞는지 확인하세요.
mistake-join-missing = { $row }행 { $column }열에서 탐색이 끊깁니다
    .advice = 이웃 칸의 범위 검사와 그 칸에만 해당하는 조건을 확인하세요.
mistake-search-stops-early = 큰 그룹에서 탐색이 도중에 멈춥니다
    .advice = 그룹은 72개까지 커질 수 있습니다. 개수 제한을 없애고, 큐에 넣을 때 방문 표시를 하세요.
mistake-exactly-four = 다섯 개 이상인 그룹이 터지지 않습니다
    .advice = `== 4`가 아니라 `>= 4`로 검사하세요.
mistake-wrong-threshold = 네 개가 아니라 { $count }개부터 터집니다
    .advice = `>= 4`로 검사하는지, 시작 칸을 방문 표시하고 딱 한 번만 세는지 확인하세요.
mistake-large-groups-stay = { $count }개보다 큰 그룹이 터지지 않습니다
    .advice = 그룹은 72개까지 커질 수 있습니다. 배열의 크기와 상한 조건을 확인하세요.
mistake-size-never-pops = { $count }개짜리 그룹이 터지지 않습니다
    .advice = 네 개 이상이면 모두 터집니다. 크기를 검사하는 조건을 확인하세요.
mistake-shape-never-pops = 터지지 않는 모양이 있습니다
    .advice = 모양을 나열하지 말고 BFS나 DFS로 그룹을 찾으세요.
mistake-colour-never-pops = { $color } 색이 터지지 않습니다
    .advice = 색은 R, G, B, P, Y 다섯 가지입니다.
mistake-group-not-reset = 떨어져 있는 그룹을 하나로 봅니다
    .advice = 그룹이 작아서 터지지 않았을 때에도, 탐색을 시작할 때마다 칸 목록과 개수를 초기화하세요.
mistake-start-cell-stays = 탐색을 시작한 칸이 지워지지 않습니다
    .advice = 시작 칸도 터뜨릴 칸의 목록에 넣으세요.
mistake-cell-never-empties = { $row }행 { $column }열의 뿌요가 지워지지 않습니다
    .advice = 터진 칸을 비우는 반복문의 범위를 확인하세요.
mistake-groups-in-a-round = 한 연쇄에 그룹을 { $count }개까지만 터뜨립니다
    .advice = 터질 수 있는 그룹은 모두 동시에 터집니다. 터뜨린 뒤에도 끝까지 훑으세요.
mistake-colours-in-a-round = 한 연쇄에 { $count }가지 색만 터뜨립니다
    .advice = 색이 달라도 터질 수 있는 그룹은 모두 동시에 터집니다.
mistake-falls-top-first = 떨어지면서 열의 순서가 바뀝니다
    .advice = 아래에 있는 뿌요부터 옮기도록, 바닥에서 위로 올라가며 처리하세요.
mistake-column-reversed = 떨어지면서 열이 거꾸로 뒤집힙니다
    .advice = 꺼낸 뿌요를 원래 순서대로 놓으세요. 가장 아래에 있던 뿌요가 바닥에 와야 합니다.
mistake-falls-top-down = 뿌요가 공중에 남습니다
    .advice = 위에서부터 내리면 아직 떨어지지 않은 뿌요에 걸립니다. 바닥에서 위로 올라가며 처리하세요.
mistake-top-row-never-falls = 맨 윗줄이 떨어지지 않습니다
    .advice = 뿌요를 내리는 반복문이 맨 윗줄까지 도는지 확인하세요.
mistake-row-never-falls = { $row ->
        [1] 맨 윗줄
        [12] 맨 아랫줄
       *[other] 위에서 { $row }번째 줄
    }의 뿌요가 떨어지지 않습니다
    .advice = 뿌요를 내리는 반복문의 범위를 확인하세요.
mistake-column-never-falls = { column-name }의 뿌요가 떨어지지 않습니다
    .advice = 뿌요를 내리는 반복문이 여섯 열을 모두 도는지 확인하세요.
mistake-cell-never-falls = { $row }행 { $column }열의 뿌요가 떨어지지 않습니다
    .advice = 뿌요를 내리는 반복문의 범위를 확인하세요.
mistake-short-fall = 뿌요가 { $count }칸까지만 떨어집니다
    .advice = 뿌요는 열한 칸까지 떨어질 수 있습니다. 닿을 때까지 내리세요.
mistake-gaps-stay = 열의 빈틈이 일부만 메워집니다
    .advice = 한 열에 빈틈이 여러 개 생길 수 있습니다. 하나를 메운 뒤에도 계속하세요.
mistake-flag-overwritten = 터졌다는 표시를 다음 그룹이 덮어씁니다
    .advice = 그룹이 터졌을 때만 표시를 켜고, 터지지 않았을 때는 그대로 두세요.
mistake-one-too-many = 답이 1만큼 큽니다
    .advice = 0에서 시작하고, 아무것도 터지지 않은 마지막 탐색은 세지 마세요.
mistake-one-too-few = 답이 1만큼 작습니다
    .advice = 첫 연쇄와 마지막 연쇄도 빠짐없이 세세요.
mistake-counts-twice = 그룹이 여럿인 연쇄를 두 번 셉니다
    .advice = 그룹이나 색이 여러 개여도 답은 연쇄마다 1만 더하세요.
mistake-round-limit = { $count }연쇄에서 멈춥니다
    .advice = 18연쇄까지 나올 수 있습니다. 아무것도 터지지 않을 때까지 반복하세요.
mistake-at-most-one = 답이 1을 넘지 않습니다
    .advice = 18연쇄까지 나올 수 있는데, 시험한 모든 보드에서 0이나 1만 출력했습니다.
mistake-always-zero = 답이 항상 0입니다
    .advice = 시험한 모든 보드에서 0을 출력했습니다.

## Reading boards

type-a-board = 보드를 입력하거나 붙여 넣으세요. 6칸씩 12줄이고, 각 칸은 . R G B P Y 중 하나입니다
floating-note = 참고: { $input }: { $board }번 보드에서 { $row }행 { $column }열의 뿌요가 공중에 떠 있습니다. 실제 문제에는 이런 입력이 없습니다

## Building and running

needs-tool = { $file } 파일을 실행하려면 PATH에 { $tools } 프로그램이 있어야 합니다
    .or = 또는
    .visual-studio = Visual Studio를 쓴다면 먼저 빌드하고(cl /O2 /EHsc /Fe:sol.exe { $file }), --source 대신 `-- .\sol.exe`를 쓰세요
    .store = python.org에서 설치하세요. Windows에 들어 있는 `python`은 스토어를 열 뿐입니다
built-as = 참고: { $file } 파일은 { $usual } 표준으로 빌드되지 않아 { $standard } 표준으로 빌드했습니다. 제출할 때도 같은 버전을 고르세요
built-with = 참고: { $file } 파일을 { $helpers } 파일과 함께 빌드했습니다. 채점 서버에는 파일 하나만 낼 수 있습니다
build-stopped = 빌드를 중단했습니다: { $cause }
source = 소스
    .too-large = { $file }: { $most } MB보다 큽니다
    .unknown-kind = { $file }: 확장자는 .{ $known } 중 하나여야 합니다. 다른 언어는 -- 뒤에 실행 명령을 쓰세요
no-program = { $name }: 그런 프로그램이 없습니다
    .quoted = { $name }: 그런 프로그램이 없습니다. 여러 단어로 된 명령이라면 따옴표를 빼세요
    .source = { $name } 파일은 실행 파일이 아닙니다. 빌드해서 실행하려면 이렇게 쓰세요: --source { $name }
    .here = { $name }: PATH에 그런 프로그램이 없습니다. 이렇게 쓰세요: { $here }
    .not-executable = { $name } 파일은 실행할 수 없습니다
    .script = { $name }: 그런 파일이 없습니다
    .stub = { $name } 프로그램이 시작되지 않았습니다. 설치되어 있지 않거나 스토어만 엽니다
    .complaint = 프로그램이 시작되지 않았습니다: { $words }
trouble = 채점기의 문제
    .temp = 임시 폴더({ $folder })를 쓸 수 없습니다
    .toolchain = { $tool } 프로그램이 제대로 동작하지 않아 채점하지 못했습니다: { $words }
    .start = { $name } 프로그램을 실행할 수 없습니다
unconfined = 이 컴퓨터에서는 다른 사람의 프로그램을 격리할 수 없습니다. 내 권한으로 그대로 실행하려면 --trust를 붙이세요
    .system = { unconfined } (Landlock은 Linux에만 있습니다)
    .kernel = { unconfined } (Linux 5.13부터 있는 Landlock이 이 커널에는 없거나 꺼져 있습니다)
no-pypy = 참고: { $file } 파일이 지정한 pypy3가 PATH에 없어 Python으로 실행합니다
building = { $file } 빌드 중
does-not-compile = { $file } 파일이 컴파일되지 않습니다
compiler-warnings = 컴파일러가 이렇게 경고했습니다.
ignored-input = 표준 입력을 읽지 않음
    .remove-line = 프로그램이 표준 입력을 읽지 않았습니다. { $line }번째 줄에서 파일을 열고 있습니다. 채점 서버는 표준 입력으로 보드를 주니, 파일을 여는 부분을 지우세요.
    .advice = 프로그램이 표준 입력을 읽지 않았습니다. 채점 서버는 보드를 표준 입력으로 줍니다.

## A hunt

stage = 회 실행
    .search = 반례를 찾는 중
    .confirm = 새 프로세스에서 확인하는 중
    .shrink = 반례를 줄이는 중
    .watch = 필드를 따라가는 중
    .name = 흔한 실수와 비교하는 중
    .check = 범위 밖 인덱스와 초기화하지 않은 변수를 찾는 중
    .fix = 고칠 곳을 찾는 중
    .prove = 고친 코드를 채점하는 중
no-failure = { boards }에서 틀린 답이 없었습니다(시드 { $seed }). 정답이라는 증명은 아닙니다. --duration으로 더 오래 찾을 수 있습니다.
given-boards-pass = 주어진 { boards }를 통과했습니다. 다른 반례를 찾으려면 --board 없이 다시 실행하세요.
found-after = { boards } 만에 찾았습니다(시드 { $seed }).
varies = 실행할 때마다 결과가 달라집니다. 같은 보드에서 한 번은 { $first }, 또 한 번은 { $second }
    .advice = 같은 보드인데 결과가 달랐습니다. 초기화하지 않은 변수나 배열 범위 밖을 읽는 코드가 흔한 원인입니다. 난수나 집합의 순서 때문일 수도 있습니다.
    .short = 실행할 때마다 결과가 다릅니다
finding = { $sentence }.
    .in-round = { $round }연쇄에서 { $sentence }.
    .misread = `{ $variable }`에 입력이 그대로 들어가지 않았습니다. 입력을 읽는 부분을 확인하세요
    .wrong-pop = 남아 있어야 할 뿌요가 지워졌습니다
    .missed-pop = 터져야 할 뿌요가 그대로 남았습니다
    .wrong-fall = 뿌요가 복사되거나, 사라지거나, 순서가 바뀌었습니다
    .missed-fall = 뿌요가 공중에 뜬 채 남았습니다
    .wrong-count = `{ $variable }` 필드는 끝까지 맞았는데 출력한 답이 다릅니다
    .showed = { $line }번째 줄에서 드러났지만, 원인은 다른 줄에 있을 수 있습니다.
    .crash = { $line }번째 줄을 실행하다 오류가 났습니다
    .crash-somewhere = 오류로 멈췄습니다
    .hang = 프로그램을 멈출 때까지 { $line }번째 줄의 반복이 계속 돌고 있었습니다
    .hang-somewhere = 멈출 때까지 계속 실행되고 있었습니다
    .recursion = { $line }번째 줄의 재귀 호출이 수백 번 넘게 이어졌습니다
fault = { $line }번째 줄에 정의되지 않은 동작이 있습니다({ $fault }). 이것 때문에 답이 달라질 수 있습니다.
    .somewhere = 정의되지 않은 동작이 있습니다({ $fault }). 이것 때문에 답이 달라질 수 있습니다.
    .by-luck = 여기서는 통과했지만 채점 서버에서는 틀릴 수 있습니다.
    .bad-index = 범위를 벗어난 인덱스
    .no-return = 함수가 값을 반환하지 않고 끝남
    .unset = 값을 넣기 전에 `{ $variable }` 변수를 읽음
step = 단계
    .read = 입력 읽기
    .pop = 그룹 찾아 터뜨리기
    .fall = 떨어뜨리기
    .count = 연쇄 세어 출력하기
    .right = { boards }에서 맞은 부분: { $steps }.
    .wrong = { boards }에서 틀린 부분: { $step }.
    .line = { $lines }번째 줄
    .lines = { $lines }번째 줄
recursion-advice = 호출하기 전에 방문 표시를 하고, 이미 방문한 칸에서는 다시 호출하지 마세요.
panel = 필드
    .start = 터지기 전
    .right = 올바른 결과
    .yours = 내 `{ $variable }`
    .right-chain = 정답 풀이의 { $title }
likely-mistake = 이런 실수로 보입니다: { $id } ({ $what }). { $advice }
also-likely = 그리고 하나 더: { $id } ({ $what }). { $advice }
only-a-range = { $id }: { $what }. { $advice }
mended-mistake = 실수의 종류: { $id } ({ $what }).
try-again = 다시 확인: { $command }
saved-as = { $file } 파일로 저장했습니다

## A fix. Each kind of change has one sentence, which must be true of any change of that kind.

proof = 이렇게 고치면 { boards }를 모두 통과합니다.
    .several = 이렇게 모두 고치면 { boards }를 전부 통과합니다.
    .withheld = 이대로 고친 코드는 { boards }를 모두 통과했습니다.
before-the-fix = 고치기 전: { $finding }
change = 고칠 곳
    .outside = 채점 서버에서는 표준 입출력만 쓸 수 있으니 이 부분을 지우세요.
    .extra-output = 안내 문구나 디버그 출력 없이 답만 출력하세요.
    .write-number = `write`는 숫자를 문자 코드로 보고, flush해야 출력됩니다.
    .skip-line-ends = `%c`는 줄바꿈도 읽습니다. 앞에 공백을 넣어 건너뛰세요.
    .spelling = 이름에 오타가 있습니다.
    .assign-or-compare = `=`는 대입, `==`는 비교입니다. 여기서는 둘이 바뀌었습니다.
    .equals = 문자열은 `==`가 아니라 `equals`로 비교해야 합니다.
    .global = 바깥 변수를 바꾸려 했지만 같은 이름의 지역 변수가 새로 생깁니다.
    .shared-rows = `*`로 만든 행은 모두 같은 리스트입니다. 행을 하나씩 따로 만드세요.
    .initialise = 초기화하지 않은 지역 변수에는 쓰레기 값이 들어 있습니다. 처음 값을 정해 주세요.
    .return = 이 함수는 값을 반환하지 않고 끝날 수 있습니다.
    .fall-through = `break`가 없으면 다음 case까지 이어서 실행됩니다.
    .short-circuit = 호출 하나가 참이 되면 나머지 호출은 건너뛰게 됩니다. 모두 호출해야 합니다.
    .by-position = `remove`는 값이 같은 첫 원소를 지웁니다. 위치로 지우세요.
    .byte-count = `memset`에는 바이트 수를 넘겨서 배열 전체를 초기화해야 합니다.
    .missing-colour = 색은 다섯 가지인데, 여기에 하나가 빠졌습니다.
    .count-rounds = 한 번에 몇 개가 터지든 답은 1만 늘어납니다.
    .own-variable = 이 반복문이 아직 쓰고 있는 변수를 덮어씁니다. 다른 이름을 쓰세요.
    .directions = 탐색은 상하좌우 네 방향으로 한 칸씩 가야 합니다.
    .fixed-bound = 반복하는 동안 반복문의 범위가 달라집니다.
    .step-back = 원소를 지우면 다음 원소가 그 자리로 당겨져서 건너뛰게 됩니다.
    .sort = 칸을 처리하는 순서에 따라 결과가 달라집니다. 먼저 정렬하세요.
    .comparison = 이 비교 조건이 맞지 않습니다.
    .number = 여기의 숫자나 범위가 맞지 않습니다.
    .operator = 여기에는 다른 연산자를 써야 합니다.
    .bounds-first = 범위를 먼저 검사한 다음에 칸을 읽으세요.
    .other-variable = 여기에는 다른 변수를 써야 합니다.
    .swap-indices = 두 값의 순서가 바뀌었습니다.
    .mark = 여기서 방문 표시를 해야 합니다.
    .reset = 여기서 변수를 처음 값으로 초기화해야 합니다.
    .clear-cell = 뿌요가 떨어지거나 터지고 나면 원래 칸을 비워야 합니다.
    .add-cell = 이 칸도 목록에 넣어야 합니다.
    .delete = 이 문장 때문에 결과가 틀립니다. 지우세요.
    .move = 이 부분은 실행되는 시점이 맞지 않습니다. 위치를 옮기세요.
    .add-bound = 여기서 인덱스가 필드 안에 있는지 검사해야 합니다.
    .add-condition = 여기에 조건이 하나 더 필요합니다.
    .logic = 이 조건식이 의도와 다릅니다.
    .missing-step = 여기에 문장 하나가 빠졌습니다.
    .jump = 반복을 멈추거나 이어 가는 지점이 맞지 않습니다.
    .if-or-while = `if`는 한 번만, `while`은 반복해서 실행합니다. 여기서는 둘이 바뀌었습니다.
    .swap-loops = 두 반복문의 안팎을 바꿔야 합니다.
    .reverse-loop = 이 반복문은 반대 방향으로 돌아야 합니다.
    .array-size = 들어갈 내용에 비해 배열이 작습니다.

## Grading

summary = { cases } 중 { $passed }개 통과
    .failed = { $count }개 실패
    .invalid = { $count }개 채점 불가
    .not-run = 시간 초과나 메모리 초과가 다섯 번 나와 { $count }개는 실행 안 함
    .fresh = 새 보드 { $count }개도 통과
    .more = … 외 { $count }개. 모두 보려면 --verbose를 붙이세요
    .cost = 최대 시간 { $time } ms, 최대 메모리 { $memory }
    .stopped = 첫 실패에서 멈춤
    .accepted = { verdict.AC } { $summary }
hint = 도움말
    .hunt = 가장 작은 반례와 고칠 곳을 보려면 같은 프로그램을 `puyo-grade hunt`에 넣어 보세요.
    .regen = 없거나 틀린 정답 파일은 `{ $command }` 명령으로 다시 만들 수 있습니다.
unfair = 채점에 쓸 수 없는 케이스
    .floating = { $row }행 { $column }열의 뿌요가 공중에 떠 있습니다. 이런 보드에서는 맞는 풀이끼리도 답이 다릅니다
    .expected = { $file }에는 { $expected }, 올바른 답은 { $right }입니다. 정답 파일을 고치세요
    .note = 참고: { $name } 케이스로는 어떤 프로그램도 채점할 수 없습니다. { $reason }
progress = 케이스
    .looking = 케이스를 찾는 중
    .boards = 보드
    .inputs = 입력
    .submissions = 제출

## A class

class = 제출 { $count }개 중 { $passed }개 통과
    .file = 파일
    .passed = 통과
    .cause = 원인
    .commonest = 가장 많았던 실수:
    .by-folder = 종류별 통과 수:
    .student = 학생
    .on-line = { $line }번째 줄: { $sentence }
    .no-solution = 풀이가 없습니다. 제출한 파일: { $files }
    .empty = 풀이가 없습니다. 폴더가 비어 있습니다
    .no-source = { $folder }에서 소스 파일을 찾지 못했습니다
    .kept = 참고: 직접 고친 파일은 그대로 두고, 새 피드백은 { $file } 파일에 썼습니다
    .damaged-notebook = 노트북 파일이 손상되었거나 중간에 잘렸습니다
    .not-a-file = 일반 파일이 아닙니다. 링크는 따라가지 않습니다
archive = 압축 파일
    .damaged = zip 파일이 아니거나 손상되었습니다
    .locked = 암호가 걸려 있거나 Deflate가 아닌 방식으로 압축되어 있습니다
    .large-file = { $most } MB보다 큽니다
    .too-large = 압축 파일에 든 코드가 { $most } MB를 넘습니다
    .too-many = 압축 파일에 든 파일이 { $most }개를 넘습니다
    .too-deep = 압축 파일이 { $most }겹 넘게 들어 있습니다

## A setter's commands

mistyped-board = 파일도 보드도 아닙니다. 보드는 G.....-RRRR.. 처럼 한 줄에 여섯 칸(. R G B P Y)씩 쓰세요
standard-input = 표준 입력
seed = 시드 { $seed }
added = { $folder }에 입력과 정답 { $count }쌍을 추가했습니다
unmet = 색 { $colors }가지로 { $chains }연쇄가 되는 새 보드를 찾지 못했습니다. 색을 늘리거나 연쇄를 줄이세요
checked = { files } 모두 공식 형식에 맞고, 떠 있는 뿌요도 없습니다
    .repeated = { $first } 파일과 같은 보드입니다
    .all-caught = { boards }가 알려진 실수 { $known }가지를 모두 잡아냅니다
    .missed = 알려진 실수 { $known }가지 중 { $missed }가지는 { boards }를 모두 통과할 수 있습니다. 각 실수 아래의 보드를 추가하면 잡아냅니다
deviation = 공식 형식과 다릅니다
    .bom = BOM이 붙어 있습니다
    .utf-16 = BOM이 붙은 UTF-16 파일입니다
    .more = 열두 번째 줄 뒤에 내용이 더 있습니다
    .empty = 빈 파일입니다
    .few-rows = 12줄이 아니라 { $count }줄에서 끝납니다
    .no-newline = 마지막 줄바꿈이 없습니다
    .crlf = 줄바꿈이 CRLF입니다. LF만 써야 합니다
    .blank = 빈 줄이 있습니다
    .few-cells = 이 줄은 6칸이 아니라 { $count }칸입니다
    .space = 공백이 있습니다
    .long-row = 이 줄은 6칸을 넘습니다
    .lower-case = 소문자가 있습니다: { $found }
    .not-ascii = ASCII가 아닌 문자가 있습니다
    .floating = 뿌요가 공중에 떠 있습니다. 모두 바닥까지 떨어져 있어야 합니다
regen = 입력 { $inputs }개: { files }를 썼습니다
    .would = 입력 { $inputs }개: { files }가 바뀔 것입니다
    .left = { $count }개는 그대로 두었습니다
    .shared = { $other } 입력과 정답 파일을 같이 씁니다. 따로 만들어 주세요
    .nothing = (비어 있음)
    .missing = (없음)
    .from = { $count }번째 답부터

## Errors

error = 오류
    .interrupted = 중단했습니다
cannot-write = { $file }에 쓸 수 없습니다
file = 파일
    .not-found = 그런 파일이나 폴더가 없습니다
    .denied = 권한이 없습니다
    .exists = 이미 있습니다
    .is-a-folder = 파일이 아니라 폴더입니다
    .not-a-folder = 경로 중간에 폴더가 아닌 것이 있습니다
    .full = 디스크가 가득 찼습니다
    .read-only = 읽기 전용 디스크입니다
    .bad-name = 이름이 너무 길거나 쓸 수 없는 이름입니다
misuse = 잘못된 사용
    .nothing = 케이스 폴더나 프로그램을 지정하세요: --source 파일
    .no-program = 프로그램을 지정하세요: --source 파일, 또는 -- 명령
    .two-programs = --source와 명령 중 하나만 쓰세요
    .limit = 제한을 주려면 프로그램이 있어야 합니다: --source 파일, 또는 -- 명령
    .seconds = 1ms부터 하루까지의 시간을 쓰세요. 예: 2, 0.5, 500ms, 3m
    .megabytes = MB 단위로 쓰세요. 예: 512
    .output = --output으로 풀이나 테스트 파일({ $file })을 덮어쓸 수는 없습니다. 다른 이름을 쓰세요
    .not-a-folder = { $file } 파일은 폴더가 아닙니다. 채점하려면 이렇게 쓰세요: { $command }
    .csv = csv는 제출물 폴더를 채점할 때만 쓸 수 있습니다: --source 폴더
    .class-only = --feedback과 --trust는 제출물 폴더를 채점할 때만 쓸 수 있습니다: --source 폴더
    .fail-fast = --fail-fast는 프로그램 하나를 채점할 때만 쓸 수 있습니다
    .subcommand = 하위 명령에는 폴더, --verbose, --fail-fast를 쓸 수 없습니다. 이름이 같은 폴더는 ./hunt처럼 쓰세요
    .hunt-file = { $file } 파일은 소스 파일이 아닙니다. 이렇게 쓰세요: puyo-grade hunt { $command }
    .hunt-two = hunt에는 프로그램 하나만 줄 수 있습니다
    .hunt-class = hunt에는 파일 하나만 줄 수 있습니다. 제출물 폴더를 채점하려면 `hunt`를 빼세요
    .hunt-format = hunt는 text나 json으로만 출력합니다
    .other-command = 그 일은 다른 명령이 합니다. 이렇게 쓰세요: { $command } --source 파일
    .file-first = 파일은 하위 명령 뒤에 쓰세요. 예: puyo explain { $file }
    .has-cases = { $folder } 폴더에는 이미 케이스가 있습니다. 새 폴더를 지정하세요
    .animate = --animate는 text나 svg에만 쓸 수 있습니다
    .picture = { $input }에는 보드가 여러 개 있지만 그림에는 하나만 담을 수 있습니다. 보드 하나만 따로 저장하세요

## Damaged boards

damage = { $line }번째 줄
    .at-column = { $line }행 { $column }열
    .no-board = 보드를 찾지 못했습니다
    .unknown-cell = { $found } 문자는 칸이 아닙니다
    .row-length = 이 줄은 6칸이 아니라 { $count }칸입니다
    .lone-row = 한 줄만 따로 있습니다. 보드는 12줄입니다
    .row-count = { $line }번째 줄부터 { $count }줄이 이어집니다. 보드는 12줄입니다
    .captions = 보드가 아닌 줄이 { $most }줄 넘게 이어집니다
    .idle-lines = 보드 없이 { $most }줄 넘게 이어집니다
    .long-line = 이 줄은 { $most }바이트보다 깁니다
    .binary = NUL 바이트가 있습니다. 바이너리 파일이거나 BOM이 없는 UTF-16입니다
fix = 해결: { $fix }
    .no-board = 6칸씩 12줄을 쓰세요. 각 칸은 . R G B P Y 중 하나입니다
    .unknown-cell = 빈칸은 ., 뿌요는 R, G, B, P, Y로 쓰세요. 메모는 한 줄 띄우고 따로 쓰세요
    .row-length = 한 줄에 6칸씩 쓰고, 빈칸은 .으로 채우세요
    .too-few-rows = 빈 줄은 ......으로 채워 12줄을 모두 쓰고, 사이에 다른 줄을 넣지 마세요
    .too-many-rows = 남는 줄을 지우거나 빠진 줄을 채우세요
    .captions = 보드는 . R G B P Y로만 쓰고, 앞뒤의 글은 짧게 줄이세요
    .idle-lines = 빈 줄을 지우세요
    .binary = 보드를 UTF-8 텍스트로 저장하세요

## Test folders

invalid = 파일에 문제가 있습니다
    .binary = 정답 목록이 아니라 바이너리 파일입니다
    .too-large = 정답 파일은 { $most } MB까지만 읽습니다
    .not-a-number = { $line }번째 줄의 "{ $word }" 부분은 숫자가 아닙니다. 보드마다 답을 하나씩 쓰세요
    .no-expected = { $file } 같은 정답 파일이 없습니다
    .name-taken = 정답 파일이 없습니다. { $file } 파일은 다른 파일이거나 지정한 폴더 밖에 있습니다
    .no-input = 입력 파일이 없는 정답 파일입니다
    .stray = 보드가 들어 있지만 짝이 없습니다. 이름.in과 이름.out으로 짝을 맞추거나 다른 곳으로 옮기세요
    .disagreement = 정답 파일 { $file }, { $other }의 내용이 서로 다릅니다
    .rival = 정답 파일이 { $file } 파일과도 짝이 됩니다. 입력 파일 하나의 이름을 바꾸세요
    .count = 보드는 { $boards }개인데 { $file }에는 답이 { $answers }개 있습니다
    .not-a-folder = { $folder }: 폴더가 아닙니다. 케이스가 들어 있는 폴더를 지정하세요
    .no-cases = { $folder } 폴더에 케이스가 없습니다. 찾아본 이름: 이름.in과 이름.out(.ans, .expected, .sol), 01과 01.a, input1.txt와 output1.txt, 1.in.txt와 1.out.txt, in/이름.txt와 out/이름.txt

## The page. Its own code can pass only $count and $text.

page = Puyo: 내 풀이의 반례 찾기
    .tagline = 백준 11559번
    .hunt = 반례 찾기
    .board = 보드
    .other-language = English
    .theme = 밝은 화면과 어두운 화면 바꾸기
    .private = 코드는 이 기기 안에서만 실행되며, 어디로도 전송되지 않습니다.
    .licences = 라이선스
page-code = 내 풀이. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.
    .placeholder = 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.
    .language = 언어
    .other = 그 외
    .open = 파일 열기
    .example = 틀린 예제로 해 보기
    .short-example = 예제
    .replace = 지금 코드를 예제로 바꿀까요?
    .run = 채점하고 반례 찾기
    .stop = 멈추기
    .too-large = 풀이라고 보기에는 파일이 너무 큽니다.
    .binary = 텍스트 파일이 아니어서 열 수 없습니다.
    .editor = 편집기
page-editor = 편집기
    .find = 찾기
    .replacement = 바꿀 내용
    .next = 다음
    .previous = 이전
    .all = 모두
    .match-case = 대소문자 구분
    .regexp = 정규식
    .by-word = 단어 단위
    .replace = 바꾸기
    .replace-all = 모두 바꾸기
    .close = 닫기
    .line = 이동할 줄
    .go = 이동
    .fold = 접기
    .unfold = 펼치기
page-result = 예제는 맞는데 왜 틀릴까요?
    .other = Java와 그 밖의 언어는 명령어로 확인하세요
    .downloading = { $text } 내려받는 중 (처음 한 번만)
    .starting = 준비하는 중
    .building = 컴파일하는 중
    .runs = { $count }회 실행
    .stopped = 멈췄습니다
    .stopped-after = { $count }회 실행한 뒤 멈춰서 결과가 없습니다.
    .failed-download = 내려받지 못했습니다
    .failed-download-advice = { $text } 파일을 가져오지 못했습니다. 연결을 확인하고 다시 시도하세요.
    .broken = 페이지에서 실행하지 못했습니다
    .retry = 다시 시도
    .no-failure = { boards }에서 틀린 답이 없었습니다(시드 { $seed }). 정답이라는 증명은 아니지만 좋은 신호입니다.
    .clang = 이 페이지는 Clang과 libc++로, 백준은 GCC로 컴파일합니다. 내 컴퓨터에서는 컴파일된다면 puyo-grade hunt --source를 쓰세요.
    .input = 가장 작은 반례
    .play = 보드에서 보기
    .go-to-line = 편집기에서 { $text }번째 줄 보기
    .welcome = Python, C, C++ 풀이를 넣어 보세요. 가장 작은 반례를 찾고, 조금만 고치면 되는 풀이라면 고칠 곳까지 알려 드립니다.
    .no-code = 아직 풀이가 없습니다
    .no-code-advice = 편집기에 풀이를 붙여 넣거나 파일을 연 다음 다시 실행하세요.
    .other-advice = 브라우저에서는 Python, C, C++만 실행할 수 있습니다. Java, Kotlin, Rust, Go, JavaScript는 이렇게 실행하세요.
    .install = 이 명령을 쓰려면 rustup.rs에서 Rust를 설치하고, 이 프로젝트의 소스 폴더에서 `{ $text }` 명령을 실행하세요.
    .standard = { $text } 표준으로만 빌드됩니다. 제출할 때도 같은 버전을 고르세요.
    .cstring = 이 함수를 쓰려면 `#include <cstring>`이 필요합니다. 없으면 채점 서버의 GCC에서 컴파일 에러가 납니다.
    .your-board = 내 보드
    .one-board = 보드 하나만 확인한 결과입니다. ‘{ page-code.run }’를 누르면 수천 개를 시험합니다.
    .show-change = 고친 코드 보기
    .apply = 내 코드에 적용하기
    .applied = 코드에 적용했습니다. 다시 채점해서 직접 확인해 보세요.
    .edited = 채점한 뒤에 코드가 바뀌었습니다. 다시 채점해 보세요.
page-doubt = 채점할 수 없는 까닭
    .unsupported = C++ 예외, 옛날식 C 문법, GCC 확장, 외부 모듈처럼 채점 서버에서는 되더라도 브라우저에서는 안 되는 것이 있습니다. 풀이의 잘못이 아닐 수 있으니 puyo-grade hunt --source로 확인하세요.
    .undefined = 정의되지 않은 동작이 있습니다. 그 결과는 컴파일러마다 달라서, 채점 서버의 판정을 여기서는 알 수 없습니다.
    .slow = 여기서는 시간 제한보다 오래 걸렸지만 브라우저가 더 느린 탓일 수 있습니다. puyo-grade --source로 시간을 재 보세요.
    .state = 이 풀이는 새로 시작한 Python에서만 제대로 동작하는데, 여기서는 보드마다 새로 시작할 수 없습니다. puyo-grade hunt --source로 확인하세요.
page-verdict = 결과
    .AC = { verdict.AC }
    .WA = { verdict.WA }
    .TLE = { verdict.TLE }
    .MLE = { verdict.MLE }
    .OLE = { verdict.OLE }
    .RE = { verdict.RE }
    .CE = { verdict.CE }
    .INVALID = 여기서는 채점할 수 없습니다
    .PASS = 이 보드에서는 맞습니다
page-board = 필드. 화살표로 옮기고 R, G, B, P, Y로 칠합니다. Delete는 지우고, Space는 고른 색으로 칠합니다.
    .paint = 칠하기
    .keys = 누르거나 끌어서 칠하세요. 화살표와 R G B P Y 키도 됩니다.
    .empty = 빈칸
    .clear = 모두 지우기
    .floats = 공중에 뜬 뿌요가 있습니다. 실제 문제에는 이런 입력이 없습니다.
    .settle = 떨어뜨리기
    .chain = 연쇄
    .play = 재생
    .pause = 일시 정지
    .back = 이전 연쇄
    .forward = 다음 연쇄
    .make = 연쇄 수로 만들기
    .generate = 만들기
    .text = 텍스트: 보드를 여기에 붙여 넣으세요
    .several = 보드가 { $count }개입니다. 하나만 붙여 넣으세요.
    .copy = 텍스트 복사
    .link = 링크 복사
    .save = SVG 저장
    .run = 내 풀이로 실행
    .undo = 되돌리기
    .cut-link = 링크가 보드의 { $count }번째 줄에서 잘렸습니다. 전체 링크를 다시 받아 보세요.
    .bad-link = 링크가 손상되어 보드를 읽을 수 없습니다: { $text }
    .copied = 복사했습니다
    .copy-by-hand = 직접 복사하세요:
