//! Each command that takes `--timeout` stops for it, on input that would keep it busy for minutes.

use std::fs;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use crate::common::{command, nimcert};

/// This only keeps a command that never stops from hanging the tests. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(45);

const HARD_FORMULA: &str = "'a + b = d + e and b + c = e + f and a xor c xor e = 0 and a = min(a,b,c,d,e,f) < 70000' --symmetric";

fn hard_commands() -> Vec<String> {
    let one_heap_of_34 = "0,".repeat(33) + "1";
    let in_26_heaps = "1,".repeat(26) + &["0"; 34].join(",");
    [
        "decide property-p cycle:3000,1500",
        "decide nim-regular cycle:3000,1500",
        "decide circuits dense.txt '[[1,2,3,4,5,6,7,8,9,10]]'",
        &format!("decide p-position octal:0.137,34 --misere {one_heap_of_34}"),
        &format!(
            "decide p-position octal:0.07,64 --misere {}",
            ["9"; 64].join(",")
        ),
        "decide p-position cycle:8,4 10^30,10^30,10^30,10^30,10^30,10^30,10^30,10^29",
        &format!("decide formula cycle:6,4 {HARD_FORMULA}"),
        "decide conjecture cycle:8,2 'P(x) and P(y) implies x[1] >= 0'",
        "decide stratified dense.txt",
        "decide stratified octal:0.137,34 --misere",
        "solve cycle:8,2",
        "solve octal:0.137,34 --misere",
        "refute cycle:8,2 'P(x) and P(y) implies x[1] >= 0' --max-heap 99",
        "refute moves:[[1,0],[0,1],[-1,2]] 'P(x) iff P(x)' --max-heap 99999",
        "table cycle:30,3 --max-heap 1 --count",
        &format!("table dense.txt --max-heap {in_26_heaps} --count"),
        "table moves:[[1,0],[0,1],[-1,2]] --max-heap 60000 --count",
        "info dense.txt",
        "census nim-regular --family complexes --vertices 9",
        "compile --rule 110 --minimise --effort 60000",
        "plot cycle:64,32 -o ring.png",
        "plot cycle:8,2 --at i,j,i,j,i,j,3,3 --size 20 -o slice.svg",
        "audit claims.toml",
    ]
    .map(String::from)
    .into()
}

#[test]
fn every_command_stops_for_its_timeout() {
    let folder = TempDir::new().unwrap();
    let mut rng = fastrand::Rng::with_seed(6);
    let facets = (0..3000).map(|_| rng.choose_multiple(1..=60, 30).iter().join(" "));
    fs::write(
        folder.path().join("dense.txt"),
        facets.format("\n").to_string(),
    )
    .unwrap();
    let claim = "[[claim]]\nwhere = 'Open'\ngame = 'octal:0.137,34'\noptions = { misere = true }\nquestion = 'stratified'\nsays = 'yes'\n";
    fs::write(folder.path().join("claims.toml"), claim).unwrap();

    let commands = hard_commands();
    let mut timed_out = 0;
    for line in &commands {
        let mut run = command();
        run.current_dir(folder.path())
            .args(shlex::split(line).unwrap())
            .args(["--timeout", "0.3"]);
        let output = run.timeout(PATIENCE).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        // A search may answer one of these in time, or reach another limit first.
        match output.status.code() {
            Some(0) => {}
            Some(1 | 3) if said.contains("the time ran out") => timed_out += 1,
            Some(3) if said.contains("[limit.") => {}
            code => panic!("{line}: {code:?}\n{said}"),
        }
    }
    assert!(
        timed_out + 4 >= commands.len(),
        "only {timed_out} inputs are hard enough"
    );
}

#[test]
fn no_command_with_a_timeout_is_left_out() {
    let subcommands = |parent: &[&str]| {
        let help = nimcert(&[parent, &["--help"]].concat()).stdout;
        let listed = help
            .split("Commands:\n")
            .nth(1)
            .unwrap()
            .lines()
            .take_while(|line| !line.is_empty());
        listed
            .map(|line| {
                [parent, &[line.split_whitespace().next().unwrap()]]
                    .concat()
                    .join(" ")
            })
            .collect_vec()
    };
    let all = [subcommands(&[]), subcommands(&["decide"])].concat();
    let has_timeout = |name: &&String| {
        nimcert(&name.split(' ').chain(["--help"]).collect_vec())
            .stdout
            .contains("--timeout")
    };
    let timed = all.iter().filter(has_timeout).collect_vec();
    assert!(timed.len() >= 14, "{timed:?}");
    for name in timed {
        assert!(
            hard_commands().iter().any(|line| line.starts_with(name)),
            "{name}"
        );
    }
}
