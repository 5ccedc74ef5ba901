# What people read, in Korean. en.ftl has the same ids and variables.

## Counts

boards = 보드 { $count }개
cases = 케이스 { $count }개
chains = { $count }연쇄
groups = 그룹 { $count }개
points = { $count }점
puyos = 뿌요 { $count }개

## A chain

round = { $count }연쇄
end = 끝
puyos-left = { puyos } 남음
all-clear = 전체 소거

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
answer-is-buried = 정답은 맞지만 다른 내용도 함께 출력됩니다. 디버그용 출력을 지우거나 stderr로 보내세요
halt = 중단됨
    .cpu-time = CPU 시간 { $limit } 초과
    .wall-time = { $limit } 동안 끝나지 않음
    .memory = 메모리 { $limit } MB 초과
    .output = 출력 { $limit } MB 초과
    .exit = 종료 코드 { $code }
    .crash = 비정상 종료: { $cause }
at-most = { $size } 이하

## Mistakes: what happens, and what to do. Each is the id of the catalogue after "mistake-".

mistake-top-cell-stays = 맨 윗칸의 뿌요가 그대로 남습니다
    .advice = 열을 내린 뒤에는 맨 윗칸을 비워 주세요. 그러지 않으면 꽉 찬 열에서 맨 위 뿌요가 복사됩니다.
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
    .advice = 그룹은 네 개보다 클 수 있습니다. 탐색을 끝까지 하고 그룹 전체를 지우세요.
mistake-falls-one-cell = 뿌요가 한 칸만 떨어집니다
    .advice = 아랫칸과 한 번 바꾸는 것으로는 부족합니다. 바닥이나 다른 뿌요에 닿을 때까지 내리세요.
mistake-last-column-skipped = 6번째 열에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-top-row-skipped = 맨 윗줄에서 탐색을 시작하지 않습니다
    .advice = 필드를 훑는 반복문의 범위를 확인하세요.
mistake-early-scan-exit = 필드를 끝까지 훑지 않습니다
    .advice = 빈 줄이라고 보고 멈춘 곳 위에 뿌요가 남아 있습니다. 열두 줄을 모두 훑으세요.
mistake-counts-falls = 뿌요가 떨어질 때만 연쇄로 셉니다
    .advice = 떨어지는 뿌요가 없어도 터졌다면 연쇄입니다.
mistake-stale-visited = 방문 표시를 초기화하지 않습니다
    .advice = 연쇄를 시작할 때마다 방문 배열을 모두 초기화하세요.
mistake-first-column-skipped = 1번째 열에서 탐색을 시작하지 않습니다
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
mistake-column-never-entered = 탐색이 { $column }번째 열에 들어가지 않습니다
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
mistake-mark-stays = 위에서 { $row }번째 줄 { $column }번째 칸의 방문 표시가 남습니다
    .advice = 연쇄마다 방문 배열 전체를 초기화하는지, 초기화하는 크기가 맞는지 확인하세요.
mistake-join-missing = 위에서 { $row }번째 줄 { $column }번째 칸에서 탐색이 끊깁니다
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
mistake-cell-never-empties = 위에서 { $row }번째 줄 { $column }번째 칸의 뿌요가 지워지지 않습니다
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
mistake-column-never-falls = { $column }번째 열이 떨어지지 않습니다
    .advice = 뿌요를 내리는 반복문이 여섯 열을 모두 도는지 확인하세요.
mistake-cell-never-falls = 위에서 { $row }번째 줄 { $column }번째 칸의 뿌요가 떨어지지 않습니다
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
floating-note = 참고: { $input }: { $board }번째 보드에서 { $row }번째 줄 { $column }번째 칸의 뿌요가 공중에 떠 있습니다. 실제 문제에는 이런 입력이 없습니다

## Building and running

needs-tool = { $file } 파일을 실행하려면 PATH에 { $tools } 프로그램이 있어야 합니다
    .visual-studio = Visual Studio를 쓴다면 먼저 빌드하고(cl /O2 /EHsc /Fe:sol.exe { $file }), --source 대신 `-- .\sol.exe`를 쓰세요
    .store = python.org에서 설치하세요. Windows에 들어 있는 `python`은 스토어를 열 뿐입니다
built-as = 참고: { $file } 파일은 gnu++17로 빌드되지 않아 { $standard } 표준으로 빌드했습니다. 제출할 때도 같은 버전을 고르세요
no-pypy = 참고: { $file } 파일이 지정한 pypy3가 PATH에 없어 Python으로 실행합니다
building = { $file } 빌드 중
does-not-compile = { $file } 파일이 컴파일되지 않습니다
compiler-warnings = 컴파일러의 경고입니다.
ignored-input = 표준 입력을 읽지 않음
    .remove-line = 프로그램이 표준 입력을 읽지 않았습니다. { $line }번째 줄에서 파일을 열고 있습니다. 채점 서버는 표준 입력으로 보드를 주니, 파일을 여는 부분을 지우세요.
    .advice = 프로그램이 표준 입력을 읽지 않았습니다. freopen이나 open("input.txt")처럼 파일을 여는 코드가 있다면 지우세요.

## A hunt

stage = 회 실행
    .search = 반례를 찾는 중
    .confirm = 새 프로세스에서 확인하는 중
    .shrink = 반례를 줄이는 중
    .watch = 필드를 따라가는 중
    .name = 흔한 실수와 비교하는 중
no-failure = { boards }에서 틀린 답이 없었습니다(시드 { $seed }). 정답이라는 증명은 아닙니다. --duration으로 더 오래 찾을 수 있습니다.
given-boards-pass = 주어진 { boards }를 통과했습니다. 다른 반례를 찾으려면 --board 없이 다시 실행하세요.
found-after = { boards } 만에 찾았습니다(시드 { $seed }).
not-fully-shrunk = 프로그램이 끝나지 않는 보드가 너무 많아 반례를 끝까지 줄이지는 못했습니다.
varies = 실행할 때마다 결과가 달라집니다. 같은 보드에서 한 번은 { $first }, 또 한 번은 { $second }
    .advice = 특정 보드 때문이 아닙니다. 초기화하지 않은 변수나 배열 범위 밖을 읽는 코드가 흔한 원인입니다. 난수나 집합의 순서 때문일 수도 있습니다.
    .short = 실행할 때마다 결과가 다릅니다
finding = { $sentence }.
    .in-round = { $round }번째 연쇄: { $sentence }.
    .misread = `{ $variable }`에 입력이 그대로 들어가지 않았습니다. 입력을 읽는 부분을 확인하세요
    .wrong-pop = { $line }번째 줄이 남아 있어야 할 뿌요를 지웠습니다
    .missed-pop = 터져야 할 뿌요가 그대로 남았습니다
    .wrong-fall = { $line }번째 줄에서 뿌요가 떨어지다가 복사되거나, 사라지거나, 순서가 바뀌었습니다
    .missed-fall = 뿌요가 공중에 뜬 채 남았습니다
    .wrong-count = `{ $variable }` 필드는 끝까지 맞습니다. 연쇄를 세거나 출력하는 부분만 틀렸습니다
    .crash = { $line }번째 줄에서 오류가 납니다
    .crash-somewhere = 오류로 멈췄습니다
    .hang = { $line }번째 줄의 반복이 끝나지 않습니다
    .recursion = { $line }번째 줄의 재귀 호출이 끝나지 않습니다
recursion-advice = 호출하기 전에 방문 표시를 하고, 이미 방문한 칸에서는 다시 호출하지 마세요.
other-fault = { $line }번째 줄에는 정의되지 않은 동작도 있습니다({ $fault }). 이것 때문에 답이 달라질 수도 있습니다.
panel = 필드
    .start = 터지기 전
    .right = 올바른 결과
    .yours = 내 `{ $variable }`
    .right-chain = 정답: { $title }
    .passes = 이건 맞음
lost = 따라가지 못했습니다.
    .not-built = 관찰용 빌드에 실패해서 필드를 따라가지 못했습니다.
    .not-found = 필드를 담고 바꾸는 배열이나 리스트를 찾지 못했습니다. 구조체, 비트마스크, malloc으로 만든 필드는 따라가지 못합니다.
    .not-followed = 필드의 변화를 확실하게 따라가지 못했습니다.
likely-mistake = 의심되는 실수: { $id } ({ $what }). { $advice }
also-likely = 그리고 하나 더: { $id } ({ $what }). { $advice }
only-a-range = { $id }: { $what }. { $advice }
explains-part = 오답 { $wrong }개 중 { $explained }개가 이것으로 설명됩니다.
none-fits = 알려진 실수 중에는 맞는 것이 없습니다.
not-compared = 프로그램이 끝나지 않는 보드가 너무 많아 알려진 실수와 비교하지 못했습니다.
nearest = 가장 가까운 맞는 보드
    .moved = 같은 모양을 옆으로 옮기면 맞습니다.
    .mirrored = 같은 모양의 좌우를 뒤집으면 맞습니다.
    .recoloured = 같은 모양의 색만 바꾸면 맞습니다.
    .without = { $column }번째 열의 아래에서 { $height }번째 뿌요 하나를 빼면 맞습니다.
try-again = 다시 확인: { $command }
saved-as = { $file } 파일로 저장했습니다

## Grading

summary = { cases } 중 { $passed }개 통과
    .failed = { $count }개 실패
    .invalid = { $count }개 채점 불가
    .not-run = 시간 초과가 다섯 번 나와 { $count }개는 실행 안 함
    .cost = 최대 시간 { $time } ms, 최대 메모리 { $memory }
    .stopped = 첫 실패에서 멈춤
    .accepted = { verdict.AC } { $summary }
hint = 도움말
    .hunt = 가장 작은 반례와 잘못된 줄을 보려면 같은 프로그램을 `puyo-grade hunt`에 넣어 보세요.
    .regen = 없거나 틀린 정답 파일은 `{ $command }` 명령으로 다시 만들 수 있습니다.
unfair = 채점에 쓸 수 없는 케이스
    .floating = { $row }번째 줄 { $column }번째 칸의 뿌요가 공중에 떠 있습니다. 이런 보드에서는 맞는 풀이끼리도 답이 다릅니다
    .expected = { $file }에는 { $expected }, 올바른 답은 { $right }입니다. 정답 파일을 고치세요
progress = 케이스
    .looking = 케이스를 찾는 중
    .submissions = 제출

## A class

class = 제출 { $count }개 중 { $passed }개 통과
    .file = 파일
    .passed = 통과
    .cause = 원인
    .commonest = 가장 많았던 실수:
    .by-folder = 종류별 통과 수:
    .ignored = 참고: { $file } 등 소스가 아닌 파일 { $count }개는 채점하지 않았습니다
    .not-a-file = 일반 파일이 아닙니다. 링크는 따라가지 않습니다

## Damaged boards

damage = { $line }번째 줄
    .at-column = { $line }번째 줄 { $column }번째 글자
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
page-result = 예제는 맞는데 왜 틀릴까요?
    .welcome = Python, C, C++ 풀이를 넣어 보세요. 가장 작은 반례와, 내 필드가 처음 틀어지는 줄을 찾아 드립니다.
    .other = Java와 그 밖의 언어는 명령어로 확인하세요
    .other-advice = 브라우저에서는 Python, C, C++만 실행할 수 있습니다. Java, Kotlin, Rust, Go, JavaScript는 puyo-grade를 설치한 뒤 이렇게 실행하세요.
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
    .board-passes = 이 보드에서는 맞는 답을 냅니다.
    .clang = 이 페이지는 Clang과 libc++로, 백준은 GCC로 컴파일합니다. 내 컴퓨터에서는 컴파일된다면 puyo-grade hunt --source를 쓰세요.
    .unsupported = 이 풀이는 C++ 예외, GCC 확장, 외부 모듈처럼 브라우저에 없는 기능을 씁니다. 풀이의 잘못이 아닐 수 있으니 puyo-grade hunt --source로 확인하세요.
    .standard = C++17로는 빌드되지 않아 { $text } 표준으로 빌드했습니다. 제출할 때도 같은 버전을 고르세요.
    .input = 가장 작은 반례
    .play = 보드에서 보기
    .go-to-line = 편집기에서 { $text }번째 줄 보기
page-verdict = 결과
    .AC = { verdict.AC }
    .WA = { verdict.WA }
    .TLE = { verdict.TLE }
    .MLE = { verdict.MLE }
    .OLE = { verdict.OLE }
    .RE = { verdict.RE }
    .CE = { verdict.CE }
    .INVALID = 여기서는 채점할 수 없습니다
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
    .copied = 복사했습니다
    .copy-by-hand = 직접 복사하세요:
