//! `--sort`, `--scores` and `--letter-stats`.

use crate::support::Sandbox;

#[test]
fn the_score_counts_over_the_whole_dictionary() {
    let sandbox = Sandbox::with_words("tot cot cat cut bat dog elephant");
    // `cat` is (3 + 2 + 5) / 3. `tot` scores 3 but repeats a letter.
    let all = "cot\t3.7\ncat\t3.3\ncut\t3.0\nbat\t2.7\ndog\t1.7\ntot\t3.0\n";
    assert_eq!(sandbox.run("-n 3 --scores").ok(), all);
    assert_eq!(sandbox.run("-n 3 -a- --scores --sort alpha").ok(), "bat\t2.7\ncat\t3.3\n");
    sandbox.assert_finds(&[
        ("-n 3 --sort score -m 2", "cot cat"),
        ("-n 3 --sort alpha -m 2", "bat cat"),
        ("-n 3 --sort none -m 2", "tot cot"),
    ]);
}

#[test]
fn everyday_words_come_first_and_ties_fall_back_on_the_score() {
    Sandbox::with_words("sheva shako share").assert_finds(&[("--sort common", "share shako sheva")]);
    Sandbox::with_words("cut,5 bat,5 cat,5 zax,9").assert_finds(&[("-n 3 --sort common", "zax cat bat cut")]);
}

#[test]
fn letter_stats_are_a_table_in_a_pipe() {
    let table = Sandbox::with_words("été tee eel").run("-n 3 -r t --letter-stats").ok();
    assert_eq!(table, "letter\t1\t2\t3\twords\nt\t1\t1\t0\t2\ne\t0\t1\t1\t1\né\t1\t0\t1\t1\n");
}

#[test]
#[ignore = "needs the outside data and miscfiles"]
fn the_published_scores_hold() {
    let run = |arguments: &str| Sandbox::new().run(&format!("-d $SHARED/data/sgb-words.txt {arguments}"));
    let scores = run("--scores");
    assert_eq!(
        ["sores", "cares", "ports", "audio"].map(|word| scores.value(word)),
        [1020.4, 967.4, 796.6, 288.4]
    );
    run("--sort score -m 6").assert_words("cares bares cores bores pares tares");

    let stats = run("--letter-stats");
    let rows = &stats.rows()[1..];
    let commonest = |slot: usize| rows.iter().max_by_key(|row| row[slot].parse::<u32>().unwrap()).unwrap()[0];
    assert_eq!([1, 2, 3, 4, 5].map(commonest), ["s", "a", "a", "e", "s"]);

    let common = Sandbox::new().run("-d web2 sh--- ae --sort common").words();
    let place = |word| common.split(' ').position(|other| other == word).unwrap();
    assert!(place("shake").max(place("share")) + 5 < place("sheva"), "{common}");
}
