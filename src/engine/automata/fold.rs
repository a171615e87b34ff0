//! Guesses an automaton from all members of a set in a cube, after Trakhtenbrot and Barzdin.
//!
//! The members' digits form a tree, with equal subtrees shared. Going down it, a subtree is taken
//! for an earlier one if they agree as far as both reach. That finds the right automaton once the
//! cube is deep enough to reach each state and then tell it from the others.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Dfa, DfaLimits, State};
use crate::model::deadline::Search;

pub const LARGEST_BASE: usize = 3;

/// The number of a subtree. `EMPTY` is the empty subtree, of any height, and `MEMBER` is the leaf
/// of a member.
type Node = u32;
const EMPTY: Node = 0;
const MEMBER: Node = 1;

/// The members of a set whose entries all have at most `depth` digits.
pub struct Cube {
    base: usize,
    axes: usize,
    depth: usize,
    /// What each value of a member's last entry adds to its key.
    spread: Vec<u64>,
    /// Each member's digits as one number, whose most significant digit is the one that is read
    /// first.
    keys: Vec<u64>,
}

/// The digits of a cube's members as a tree, in which equal subtrees are stored once.
struct Tree {
    base: usize,
    axes: usize,
    nodes: IndexSet<[Node; LARGEST_BASE], FxBuildHasher>,
    /// The results of [`Tree::cut`] so far.
    cut: FxHashMap<Node, Node>,
}

impl Cube {
    /// An empty cube, or `None` if a member's digits would not fit in 64 bits.
    pub fn new(base: usize, axes: usize, depth: usize) -> Option<Self> {
        (base as u64).checked_pow((axes * depth) as u32)?;
        let round = (base as u64).pow(axes as u32);
        let spread = |value: usize| {
            (0..depth as u32).fold(0, |key, place| {
                key * round + (value / base.pow(place) % base) as u64
            })
        };
        Some(Self {
            base,
            axes,
            depth,
            spread: (0..base.pow(depth as u32)).map(spread).collect(),
            keys: Vec::new(),
        })
    }

    pub fn members(&self) -> usize {
        self.keys.len()
    }

    pub fn insert(&mut self, member: impl Iterator<Item = i64>) {
        self.keys.push(member.fold(0, |key, entry| {
            key * self.base as u64 + self.spread[entry as usize]
        }));
    }

    /// An automaton that agrees with the whole cube, or `None` if the cube is too shallow to show
    /// one.
    pub fn fold(mut self, limits: DfaLimits) -> Search<Option<Dfa>> {
        let (base, axes, height) = (self.base, self.axes, self.axes * self.depth);
        self.keys.par_sort_unstable();
        let nodes = IndexSet::from_iter([[EMPTY; LARGEST_BASE], [Node::MAX; LARGEST_BASE]]);
        let mut tree = Tree {
            base,
            axes,
            nodes,
            cut: FxHashMap::default(),
        };
        let root = tree.build(&self.keys, 0, (base as u64).pow(height as u32));
        drop(self);

        let (mut states, mut known) = (Vec::new(), FxHashMap::<Node, State>::default());
        let mut dfa = Dfa {
            base,
            next: Vec::new(),
            accepting: Vec::new(),
            roots: vec![0],
        };
        let mut number = |tree: &mut Tree, states: &mut Vec<_>, node: Node, height: usize| {
            if let Some(&state) = known.get(&node) {
                return Some(state);
            }
            // With less than a digit of each coordinate ahead, any two states would look alike.
            (height > axes).then(|| {
                let (mut part, mut left) = (node, height);
                known.insert(node, states.len() as State);
                while left >= 2 * axes {
                    (part, left) = (tree.cut(part, left), left - axes);
                    if part != EMPTY {
                        known.entry(part).or_insert(states.len() as State);
                    }
                }
                states.push((node, height));
                states.len() as State - 1
            })
        };
        number(&mut tree, &mut states, root, height);
        while let Some(&(node, height)) = states.get(dfa.states()) {
            limits.check(states.len())?;
            dfa.accepting.push(tree.at_zero(node) == MEMBER);
            for digit in 0..base {
                let child = tree.nodes[node as usize][digit];
                let Some(next) = number(&mut tree, &mut states, child, height - 1) else {
                    return Ok(None);
                };
                dfa.next.push(next);
            }
        }
        if states.is_empty() || !tree.agrees(root, height, &dfa) {
            return Ok(None);
        }
        dfa.minimised(limits.deadline).map(Some)
    }
}

impl Tree {
    fn node(&mut self, children: [Node; LARGEST_BASE]) -> Node {
        self.nodes.insert_full(children).0 as Node
    }

    /// Builds the subtree of the keys, which are sorted and lie in `start..start + length`.
    fn build(&mut self, mut keys: &[u64], start: u64, length: u64) -> Node {
        if keys.is_empty() || length == 1 {
            return Node::from(!keys.is_empty());
        }
        let (mut children, part) = ([EMPTY; LARGEST_BASE], length / self.base as u64);
        for (digit, child) in (0..self.base as u64).zip(&mut children) {
            let child_keys;
            (child_keys, keys) =
                keys.split_at(keys.partition_point(|&key| key < start + (digit + 1) * part));
            *child = self.build(child_keys, start + digit * part, part);
        }
        self.node(children)
    }

    /// Where reading only zeros leads from the node: to `MEMBER` or to `EMPTY`.
    fn at_zero(&self, mut node: Node) -> Node {
        while node > MEMBER {
            node = self.nodes[node as usize][0];
        }
        node
    }

    /// The subtree of those members whose entries have one digit fewer.
    fn cut(&mut self, node: Node, height: usize) -> Node {
        if node == EMPTY || height == self.axes {
            return self.at_zero(node);
        }
        if let Some(&cut) = self.cut.get(&node) {
            return cut;
        }
        let children = self.nodes[node as usize].map(|child| self.cut(child, height - 1));
        let cut = self.node(children);
        self.cut.insert(node, cut);
        cut
    }

    /// Whether the automaton accepts exactly the tree's members among the words of this height.
    fn agrees(&self, root: Node, height: usize, dfa: &Dfa) -> bool {
        let mut pairs = FxHashSet::from_iter([(root, 0)]);
        for _ in 0..height {
            let after = |&(node, state): &(Node, State)| {
                self.nodes[node as usize]
                    .into_iter()
                    .zip(dfa.successors(state).iter().copied())
            };
            pairs = pairs.iter().flat_map(after).collect();
        }
        pairs
            .into_iter()
            .all(|(node, state)| (node == MEMBER) == dfa.is_accepting(state))
    }
}
