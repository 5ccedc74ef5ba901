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
