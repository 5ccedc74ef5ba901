//! A learner's solution with faults to switch on. It shares no code with the models of mistakes.

type Grid = Vec<Vec<u8>>;

pub fn solve(text: &str, faults: &[&str]) -> usize {
    let has = |fault| faults.contains(&fault);
    let mut grid: Grid = text.lines().map(|row| row.bytes().collect()).collect();
    let mut chains = usize::from(has("corner") && grid[11][0] == b'G' && grid[11][1] == b'.');
    loop {
        let (mut seen, mut groups) = ([[false; 6]; 12], 0);
        for row in 0..12 {
            for column in 0..6 - usize::from(has("last-column-skipped")) {
                let (color, mut group) = (grid[row][column], vec![(row, column)]);
                if color == b'.' || seen[row][column] || has("no-purple") && color == b'P' {
                    continue;
                }
                seen[row][column] = true;
                let mut next = 0;
                while let Some(&(r, c)) = group.get(next) {
                    next += 1;
                    let mut near = vec![(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c)];
                    near.extend((!has("missing-direction")).then_some((r, c.wrapping_sub(1))));
                    near.extend(has("diagonal").then_some((r + 1, c + 1)));
                    for (r, c) in near {
                        if r < 12 && c < 6 && !seen[r][c] && grid[r][c] == color {
                            seen[r][c] = true;
                            group.push((r, c));
                        }
                    }
                }
                assert!(!has("small-queue") || group.len() <= 6, "the queue is full");
                if group.len() == 4 || group.len() > 4 && !has("exactly-four") {
                    groups += 1;
                    group.truncate(if has("only-four-removed") { 4 } else { 72 });
                    group.iter().for_each(|&(r, c)| grid[r][c] = b'.');
                    if has("falls-too-early") {
                        fall(&mut grid, false);
                    }
                }
            }
        }
        if groups == 0 || has("ten-rounds") && chains == 10 {
            return chains;
        }
        let before = grid.clone();
        fall(&mut grid, has("top-cell-stays"));
        if grid != before || !has("counts-falls") {
            chains += if has("counts-groups") { groups } else { 1 };
        }
    }
}

fn fall(grid: &mut Grid, top_stays: bool) {
    for (gap, column) in (1..12).flat_map(|row| (0..6).map(move |column| (row, column))) {
        if grid[gap][column] == b'.' {
            (1..=gap).rev().for_each(|row| grid[row][column] = grid[row - 1][column]);
            if !top_stays {
                grid[0][column] = b'.';
            }
        }
    }
}
