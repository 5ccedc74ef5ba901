# `--help` and usage errors in Korean. The English ones come from clap, and from the options' comments.
# A command's id is its parent's with `_` and its name. It has an attribute for each argument.

usage = 사용법:
    .commands = 하위 명령
    .arguments = 인자
    .options = 옵션
    .see-help = 사용법은 --help로 볼 수 있습니다.
    .unknown = 알 수 없는 인자입니다: { $name }
    .no-value = { $name } 옵션에는 값이 필요합니다
    .bad-value = { $name }에 쓸 수 없는 값입니다: { $value }
    .missing = 필요한 인자가 빠졌습니다: { $name }
    .repeated = { $name } 옵션은 한 번만 쓸 수 있습니다
    .conflict = { $name } 옵션과 { $other } 옵션은 함께 쓸 수 없습니다
    .wrong = 인자가 올바르지 않습니다
    .choices = 이렇게 써 보세요: { $choices }

help = 도움말
    .help = 도움말을 보여 줍니다
    .version = 버전을 보여 줍니다
    .color = 색을 쓸지 정합니다: auto, always, never [기본값: auto, 터미널에서만]
    .lang = 메시지의 언어: en, ko [기본값: 시스템 언어]
    .shell = 셸: bash, elvish, fish, powershell, zsh

help_puyo = 뿌요뿌요 보드의 연쇄 수를 셉니다 (백준 11559번)
    .files = 보드가 든 파일, 또는 G.....-RRRR.. 같은 한 줄 보드. 없거나 -이면 표준 입력을 읽습니다
    .examples =
        예시:
          puyo board.txt                  연쇄 수를 출력합니다
          puyo explain board.txt          연쇄를 하나씩 보여 줍니다
          puyo generate --chains 18       가장 긴 연쇄가 나오는 보드를 만듭니다
          puyo check tests/*.in           공식 형식에 맞는지 검사합니다
          puyo regen tests                정답 파일을 만듭니다

        풀이를 채점하거나 반례를 찾으려면 puyo-grade를 쓰세요.
help_puyo_explain = 연쇄를 하나씩 텍스트, SVG, JSON으로 보여 줍니다
    .file = 보드가 든 파일, 또는 G.....-RRRR.. 같은 한 줄 보드. 없거나 -이면 표준 입력을 읽습니다
    .format = 출력 형식: text, svg, json [기본값: text]
    .animate = 터미널에서 연쇄를 재생하거나, 움직이는 SVG를 만듭니다
    .examples =
        예시:
          puyo explain board.txt
          puyo explain board.txt --animate
          puyo explain board.txt --format svg > chain.svg
help_puyo_generate = 시드로 보드를 만듭니다
    .count = 보드의 수 [기본값: 1]
    .seed = 시드가 같으면 같은 보드가 나옵니다 [기본값: 매번 새로 정해서 stderr에 출력]
    .colors = R G B P Y 중 앞의 N가지 색만 씁니다 [기본값: 5]
    .chains = 정확히 N연쇄가 나오는 보드를 만듭니다 (0부터 18까지)
    .out = 이 폴더에 아직 없는 보드를 .in과 .out 파일로 추가합니다
    .examples =
        예시:
          puyo generate --chains 18 | puyo explain
          puyo generate --count 50 --colors 3 --seed 7 --out tests
help_puyo_check = 파일이 공식 형식에 정확히 맞는지, 떠 있는 뿌요는 없는지 검사합니다
    .files = 입력 파일이나 케이스 폴더. -이면 표준 입력을 읽습니다
    .mistakes = 이 보드들이 잡지 못하는 실수와, 그 실수를 잡는 보드를 보여 줍니다
    .examples =
        공식 형식은 보드 하나입니다. 6칸(. R G B P Y)씩 12줄이고, 줄은 모두 LF로 끝납니다.

        예시:
          puyo check tests/*.in
          puyo check --mistakes tests
help_puyo_regen = 폴더에서 없거나 틀린 정답 파일을 새로 씁니다
    .folder = 케이스 폴더
    .check = 파일을 쓰지 않고, 바뀔 것이 있으면 실패합니다
help_puyo_suite = 내장 테스트를 번호 붙인 파일로 내보냅니다. 첫 번째는 문제의 예제입니다
    .out = 아직 케이스가 없는 폴더, 또는 새 .zip 파일
help_puyo_completions = 셸의 자동 완성 스크립트를 출력합니다

help_puyo-grade = 뿌요뿌요(백준 11559번)의 풀이와 테스트 폴더를 채점합니다
    .folders = 입력과 정답 파일이 든 폴더. 프로그램을 주지 않으면 정답 파일이 맞는지 봅니다 [기본값: 내장 테스트]
    .command = 보드를 읽고 답을 출력하는 명령
    .source = 빌드해서 채점할 파일(C, C++, Java, Kotlin, Python, Rust, Go, JavaScript), 또는 제출물이 든 폴더나 zip
    .time_limit = 보드 하나의 CPU 시간. 기다리기만 하는 프로그램은 그 세 배까지 [기본값: 1초와 백준의 언어별 추가 시간]
    .memory_limit = 보드 하나의 메모리 [기본값: 256과 백준의 언어별 추가 메모리]
    .jobs = 동시에 실행할 케이스의 수 [기본값: 코어 수]
    .format = 출력 형식: text, json, junit, csv(제출물 폴더에만) [기본값: text]
    .output = 결과를 이 파일에 씁니다
    .no_fix = 고칠 곳을 찾지 않습니다
    .verbose = 처음 몇 개의 실패만이 아니라 모든 케이스를 보여 줍니다
    .fail_fast = 처음 틀린 케이스에서 멈춥니다
    .feedback = 제출물 채점: 틀린 제출물마다 돌려줄 피드백을 이 폴더에 씁니다
    .trust = 제출물 채점: 격리하지 않고 내 권한으로 실행합니다
    .examples =
        예시:
          puyo-grade --source sol.cpp             내장 테스트로 풀이를 채점합니다
          puyo-grade hunt --source Main.java      작은 반례와 고칠 곳을 찾습니다
          puyo-grade --source class.zip           폴더나 zip에 든 제출물을 모두 채점합니다
          puyo-grade tests                        정답 파일이 맞는지 봅니다
          puyo-grade tests -- python3 sol.py      아무 명령이나 폴더의 케이스로 채점합니다

        프로그램 하나는 격리 없이 내 권한으로 실행됩니다. 제출물 폴더는 격리해서 실행합니다.
help_puyo-grade_hunt = 풀이가 틀리는 가장 작은 보드와 고칠 곳을 찾습니다
    .file = --source와 같습니다
    .source = 빌드해서 반례를 찾을 파일
    .format = 출력 형식: text, json [기본값: text]
    .duration = 내장 테스트를 통과한 뒤 새 보드를 시험할 시간 [기본값: 10]
    .seed = 시드가 같으면 같은 순서로 보드를 시험합니다 [기본값: 매번 새로]
    .board = 이 보드만 시험합니다. 파일, 또는 G.....-RRRR.. 같은 한 줄 보드
    .save = 찾은 보드와 정답을 이 폴더에 추가합니다
    .examples =
        예시:
          puyo-grade hunt --source sol.cpp
          puyo-grade hunt --source sol.cpp --board tests/hunt-001.in
          puyo-grade hunt --duration 60 --save tests -- python3 sol.py
help_puyo-grade_completions = 셸의 자동 완성 스크립트를 출력합니다
