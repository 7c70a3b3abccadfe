//! Training, and files of weights.

use tilefall_ai::merge::learned::{
    Aim, Compact, Network, Packed, Progress, Trainer, TrainingOptions, Valuer,
};

use crate::any_boards;

const OPTIONS: TrainingOptions = TrainingOptions { seed: 1, rate: 1.0, drills: 1 };
const STRONG: &[u8] = include_bytes!("../../weights/strong.safetensors.gz");
const STEADY: &[u8] = include_bytes!("../../weights/steady.safetensors.gz");
const WHOLE_1: &[u8] = include_bytes!("../golden/whole-1.safetensors");
const PACKED_1: &[u8] = include_bytes!("../golden/packed-1.safetensors.gz");
const SURVIVAL_1: [&[u8]; 2] = [
    include_bytes!("../golden/survival-1.safetensors"),
    include_bytes!("../golden/survival-1.safetensors.gz"),
];

const SAFETY_1: [&[u8]; 2] =
    [include_bytes!("../golden/safety-1.safetensors"), include_bytes!("../golden/safety-1.safetensors.gz")];

fn trained(tuples: &str, games: u64) -> Trainer {
    let trainer = Trainer::new(tuples.parse().unwrap(), Aim::Points).unwrap();
    (0..games).for_each(|game| _ = trainer.learn(&OPTIONS, game));
    trainer
}

fn file_of(trainer: &Trainer) -> Vec<u8> {
    let mut file = Vec::new();
    trainer.write(&mut file, Progress::default()).unwrap();
    file
}

fn values(valuer: &impl Valuer) -> Vec<f32> {
    any_boards(15)
        .take(500)
        .map(|board| valuer.value(Packed::new(board.exponents().iter().copied())))
        .collect()
}

#[test]
fn training_raises_the_score() {
    let trainer = trained("5x4", 0);
    let scores: Vec<_> =
        (0..600).map(|game| trainer.learn(&TrainingOptions { drills: 0, ..OPTIONS }, game).score).collect();
    let [first, last] =
        [&scores[..10], &scores[500..]].map(|scores| scores.iter().sum::<u64>() / scores.len() as u64);
    assert!(last > 15_000 && last > 3 * first, "{first}, {last}");
}

#[test]
fn a_resumed_training_is_the_unbroken_one() {
    let (resumed, _) = Trainer::read(&file_of(&trained("012,4569", 20))[..]).unwrap();
    (20..40).for_each(|game| _ = resumed.learn(&OPTIONS, game));
    assert!(file_of(&resumed) == file_of(&trained("012,4569", 40)));
}

#[test]
fn dropped_weights_stay_dropped_also_after_a_resume() {
    let trainer = trained("0123", 50);
    trainer.prune(300);
    let (trainer, _) = Trainer::read(&file_of(&trainer)[..]).unwrap();
    (50..70).for_each(|game| _ = trainer.learn(&OPTIONS, game));
    let file = file_of(&trainer);
    let tensors = safetensors::SafeTensors::deserialize(&file).unwrap();
    assert_eq!(
        tensors.tensor("weights.0").unwrap().data().chunks(4).filter(|bytes| bytes != &[0; 4]).count(),
        300
    );
}

#[test]
fn another_reader_finds_each_weight_where_the_format_says() {
    let trainer = trained("51a", 30);
    let file = file_of(&trainer);
    let tensors = safetensors::SafeTensors::deserialize(&file).unwrap();
    let weights = tensors.tensor("weights.0").unwrap().data().as_chunks().0;
    let steps = [3, 1, 2, 0, 4, 2, 1, 1, 5, 0, 3, 2, 1, 2, 4, 1];
    // The cells 5, 1 and a, in the eight symmetries.
    let laid =
        [[5, 1, 10], [6, 2, 9], [9, 13, 6], [10, 14, 5], [5, 4, 10], [6, 7, 9], [9, 8, 6], [10, 11, 5]];
    let index =
        |cells: [usize; 3]| cells.iter().rfold(0, |index, &cell| 16 * index + usize::from(steps[cell]));
    let sum: f32 = laid.map(|cells| f32::from_le_bytes(weights[index(cells)])).iter().sum();
    assert!(sum > 100.0 && (sum - trainer.network().value(Packed::new(steps))).abs() < 0.01, "{sum}");
}

#[test]
fn packing_fits_its_limit_and_loses_less_with_more_room() {
    let trainer = trained("0123,0145", 200);
    let error = |bytes| {
        let packed = trainer.pack(Progress::default(), bytes).unwrap().unwrap();
        assert!(packed.len() <= bytes);
        let pairs = values(&Network::read(&packed[..]).unwrap().0).into_iter().zip(values(trainer.network()));
        pairs.map(|(packed, whole)| (packed - whole).abs()).fold(0.0, f32::max)
    };
    assert!(error(1 << 20) <= 32.0 && error(5000) > 32.0);
    assert!(trainer.pack(Progress::default(), 50).unwrap().is_none());
}

#[test]
fn the_built_in_weights_fit_in_4_mb_with_the_book_and_their_compact_form_is_exact() {
    let book = include_bytes!("../../weights/book.safetensors.gz");
    assert!(STRONG.len() + STEADY.len() + book.len() <= 4_000_000);
    for file in [STRONG, STEADY] {
        assert_eq!(values(&Compact::read(file).unwrap()), values(&Network::read(file).unwrap().0));
    }
}

#[test]
fn the_files_of_version_1_open() {
    let board = Packed::new([3, 1, 2, 0, 4, 2, 1, 1, 5, 0, 3, 2, 1, 2, 4, 1]);
    let [(whole, progress), (packed, _)] = [WHOLE_1, PACKED_1].map(|file| Network::read(file).unwrap());
    assert_eq!((whole.layout().to_string().as_str(), progress.games), ("01,56", 200));
    assert_eq!([whole, packed].map(|network| network.value(board).round()), [3252.0; 2]);
    assert!(Trainer::read(WHOLE_1).is_ok());
    assert_eq!(
        SURVIVAL_1.map(|file| (Network::read(file).unwrap().0.value(board) / 100.0).round()),
        [458.0; 2]
    );
    let late = Packed::new([14, 12, 10, 0, 4, 2, 1, 1, 5, 0, 3, 2, 1, 2, 4, 1]);
    assert_eq!(SAFETY_1.map(|file| (Network::read(file).unwrap().0.value(late) * 100.0).round()), [-67.0; 2]);
}

#[test]
fn a_bad_file_is_refused_with_its_fault() {
    let fault = |file: &[u8]| Network::read(file).unwrap_err().to_string();
    for file in [WHOLE_1, PACKED_1] {
        (0..file.len())
            .step_by(7)
            .chain([file.len() - 1])
            .for_each(|length| assert_eq!(fault(&file[..length]), "the file is cut short", "{length}"));
    }
    let changed = |from: &str, to: &str| {
        let at = WHOLE_1.windows(from.len()).position(|window| window == from.as_bytes()).unwrap();
        fault(&[&WHOLE_1[..at], to.as_bytes(), &WHOLE_1[at + to.len()..]].concat())
    };
    assert!(changed("tilefall-2048", "another").contains("holds no 2048 weights"));
    assert!(changed(r#""version":"1""#, r#""version":"2""#).contains("from a newer Tilefall"));
    assert!(changed("01,56", "0,156").contains("weights.0 must hold 16 numbers"));
    assert!(changed("weights.1", "heights").contains("weights.1 is missing"));
    assert_eq!(fault(b"tilefall replay 1\ngame 2048 1\n"), "this is not a safetensors file");
    let mut flipped = PACKED_1.to_vec();
    flipped[PACKED_1.len() - 6] ^= 1;
    assert!(fault(&flipped).contains("damaged"));
}
