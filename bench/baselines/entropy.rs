//! The plain version that `--suggest --strategy entropy` is measured against: one pair at a time,
//! one thread. Usage: `plain-entropy GUESSES ANSWERS`, for five ASCII letters.

type Word = [u8; 5];

fn read(path: &str) -> Vec<Word> {
    let list = std::fs::read_to_string(path).expect("a readable list");
    list.lines().map(|line| line.as_bytes().try_into().expect("five letters")).collect()
}

fn feedback(guess: &Word, answer: &Word) -> usize {
    let mut spare = [0_u8; 26];
    for at in (0..5).filter(|&at| guess[at] != answer[at]) {
        spare[usize::from(answer[at] - b'a')] += 1;
    }
    let mut pattern = 0;
    for at in 0..5 {
        let spare = &mut spare[usize::from(guess[at] - b'a')];
        pattern *= 3;
        if guess[at] == answer[at] {
            pattern += 2;
        } else if *spare > 0 {
            *spare -= 1;
            pattern += 1;
        }
    }
    pattern
}

fn bits(guess: &Word, answers: &[Word]) -> f64 {
    let mut sizes = [0_u32; 243];
    answers.iter().for_each(|answer| sizes[feedback(guess, answer)] += 1);
    let chances = sizes.iter().filter(|&&size| size > 0).map(|&size| f64::from(size) / answers.len() as f64);
    chances.map(|chance| -chance * chance.log2()).sum()
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (guesses, answers) = (read(&arguments[1]), read(&arguments[2]));
    let scored = guesses.iter().map(|guess| (bits(guess, &answers), guess));
    let (bits, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a guess");
    println!("{}\t{bits:.3}", String::from_utf8_lossy(best));
}
