//! A solution that passes the official sample and is wrong. The README hunts in it.

type Field = Vec<Vec<u8>>;

fn main() {
    let mut field: Field = std::io::stdin().lines().map(|row| row.unwrap().into_bytes()).collect();
    let mut chains = 0;
    while let popped @ 1.. = pop(&mut field) {
        fall(&mut field);
        chains += popped;
    }
    println!("{chains}");
}

fn pop(field: &mut Field) -> usize {
    let mut popped = 0;
    for row in 0..12 {
        for column in 0..6 {
            let (color, mut after) = (field[row][column], field.clone());
            if color != b'.' && erase(&mut after, color, row, column) >= 4 {
                *field = after;
                popped += 1;
            }
        }
    }
    popped
}

fn erase(field: &mut Field, color: u8, row: usize, column: usize) -> usize {
    if row >= 12 || column >= 6 || field[row][column] != color {
        return 0;
    }
    field[row][column] = b'.';
    1 + erase(field, color, row + 1, column)
        + erase(field, color, row.wrapping_sub(1), column)
        + erase(field, color, row, column + 1)
        + erase(field, color, row, column.wrapping_sub(1))
}

fn fall(field: &mut Field) {
    for column in 0..6 {
        let mut puyos: Vec<_> =
            field.iter().map(|row| row[column]).filter(|&c| c != b'.').collect();
        for row in field.iter_mut().rev() {
            row[column] = puyos.pop().unwrap_or(b'.');
        }
    }
}
