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
