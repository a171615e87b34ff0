//! Every rule that a certificate can break, with its id in the format page and the verdict that follows.

use crate::Verdict;

macro_rules! rules {
    ($($verdict:ident { $($name:ident = $id:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "runner"), allow(dead_code))]
        pub enum Rule { $($($name,)*)* }

        impl Rule {
            pub fn id(self) -> &'static str {
                match self { $($(Self::$name => $id,)*)* }
            }

            pub fn verdict(self) -> Verdict {
                match self { $($(Self::$name => Verdict::$verdict,)*)* }
            }
        }
    };
}

rules! {
    Malformed {
        FileRead = "file.read",
        FileGzip = "file.gzip",
        JsonSyntax = "json.syntax",
        JsonDuplicateKey = "json.duplicate-key",
        SchemaFormat = "schema.format",
        SchemaType = "schema.type",
        SchemaMissingKey = "schema.missing-key",
        SchemaUnknownKey = "schema.unknown-key",
        SchemaNumber = "schema.number",
        ComplexVertices = "complex.vertices",
        ComplexForm = "complex.form",
        ComplexSet = "complex.set",
        ComplexSize = "complex.size",
        ComplexNested = "complex.nested",
        ComplexCover = "complex.cover",
        RulesetDimension = "ruleset.dimension",
        RulesetLength = "ruleset.length",
        RulesetZero = "ruleset.zero",
        RulesetRepeat = "ruleset.repeat",
        ClaimGame = "claim.game",
        ClaimDetail = "claim.detail",
        ClaimSets = "claim.sets",
        ClaimPositions = "claim.positions",
        FormulaVariables = "formula.variables",
        FormulaName = "formula.name",
        FormulaShape = "formula.shape",
        FormulaSymmetries = "formula.symmetries",
        FormulaAt = "formula.at",
        LinearSyntax = "linear.syntax",
        RecurrenceVectors = "recurrence.vectors",
        RecurrenceCode = "recurrence.code",
        RecurrenceSymbols = "recurrence.symbols",
        RecurrenceOrder = "recurrence.order",
        RecurrenceInputs = "recurrence.inputs",
        FamilyDuocs = "family.duocs",
        ExtensionsSyntax = "extensions.syntax",
    }
    Declined {
        VersionFormat = "version.format",
        VersionKind = "version.kind",
        LimitFile = "limit.file",
        LimitValues = "limit.values",
        LimitDepth = "limit.depth",
        LimitDigits = "limit.digits",
        LimitInteger = "limit.integer",
        LimitVertices = "limit.vertices",
        LimitSets = "limit.sets",
        LimitDimension = "limit.dimension",
        LimitCells = "limit.cells",
        LimitWork = "limit.work",
        ClassificationPart = "classification.part",
    }
    Rejected {
        EvidenceGame = "evidence.game",
        CombinationCircuit = "combination.circuit",
        CombinationNegative = "combination.negative",
        CombinationZero = "combination.zero",
        CombinationFace = "combination.face",
        WeightsLength = "weights.length",
        WeightsCircuit = "weights.circuit",
        WeightsFacet = "weights.facet",
        CircuitsMember = "circuits.member",
        CircuitsComplete = "circuits.complete",
        PointedMember = "pointed.member",
        PointedPrivate = "pointed.private",
        TwoPartitionsPartition = "two-partitions.partition",
        TwoPartitionsCrossing = "two-partitions.crossing",
        DifferenceSet = "difference.set",
        DifferenceListed = "difference.listed",
        BasisSet = "basis.set",
        BasisEmpty = "basis.empty",
        BasisExceeds = "basis.exceeds",
        BasisReaches = "basis.reaches",
        BasisDuocs = "basis.duocs",
        TableTop = "table.top",
        TableWeights = "table.weights",
        TablePositivity = "table.positivity",
        TableClosed = "table.closed",
        TableInside = "table.inside",
        TableKernel = "table.kernel",
        TableLayers = "table.layers",
        AutomatonWeights = "automaton.weights",
        AutomatonPositivity = "automaton.positivity",
        AutomatonBase = "automaton.base",
        AutomatonTable = "automaton.table",
        AutomatonAccepting = "automaton.accepting",
        AutomatonPadding = "automaton.padding",
        AutomatonPeriod = "automaton.period",
        AutomatonResidue = "automaton.residue",
        AutomatonStart = "automaton.start",
        AutomatonRepeat = "automaton.repeat",
        AutomatonClosed = "automaton.closed",
        AutomatonKernel = "automaton.kernel",
        AutomatonCaps = "automaton.caps",
        FormulaRegion = "formula.region",
        FormulaBase = "formula.base",
        FormulaAgrees = "formula.agrees",
        PAutomatonSame = "p-automaton.same",
        LinearGame = "linear.game",
        LinearSymmetry = "linear.symmetry",
        LinearFaces = "linear.faces",
        LinearTree = "linear.tree",
        LinearForm = "linear.form",
        LinearFloor = "linear.floor",
        LinearSum = "linear.sum",
        LinearFalse = "linear.false",
        LinearCell = "linear.cell",
        LinearMove = "linear.move",
        LinearLands = "linear.lands",
        SolutionLinear = "solution.linear",
        PumpRay = "pump.ray",
        PumpRegion = "pump.region",
        PumpStep = "pump.step",
        PumpDigit = "pump.digit",
        PumpEmpty = "pump.empty",
        PumpNonzero = "pump.nonzero",
        PumpAlpha = "pump.alpha",
        PumpBeta = "pump.beta",
        PumpOutcomes = "pump.outcomes",
        ExtensionsTree = "extensions.tree",
        ExtensionsVertices = "extensions.vertices",
        ExtensionsTarget = "extensions.target",
        ExtensionsFace = "extensions.face",
        ExtensionsCircuit = "extensions.circuit",
        ClassificationFamily = "classification.family",
        ClassificationStart = "classification.start",
        ClassificationMembers = "classification.members",
        ClassificationDistinct = "classification.distinct",
        ClassificationTargets = "classification.targets",
        ClassificationExtended = "classification.extended",
        ClaimEvidence = "claim.evidence",
        ClaimMove = "claim.move",
        ClaimCovers = "claim.covers",
        ClaimOutcome = "claim.outcome",
        DigestExpected = "digest.expected",
        ManifestMissing = "manifest.missing",
    }
}

/// A broken rule: which, where in the certificate, and with what values.
#[derive(Clone, Debug)]
pub struct Fault {
    pub rule: Rule,
    /// A path such as `.evidence.terms[2]`; empty when the message gives the place.
    pub place: String,
    pub message: String,
}

impl Fault {
    /// Puts one more step of the path in front of the place.
    pub fn inside(mut self, step: impl std::fmt::Display) -> Self {
        self.place = format!("{step}{}", self.place);
        self
    }
}

pub type Result<T> = std::result::Result<T, Fault>;

/// `fault!(Rule, "message", values…)`
macro_rules! fault {
    ($rule:ident, $($message:tt)+) => {
        $crate::rules::Fault {
            rule: $crate::rules::Rule::$rule,
            place: String::new(),
            message: format!($($message)+),
        }
    };
}

/// `require!(condition, Rule, "message", values…)` returns the fault unless the condition holds.
macro_rules! require {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err(fault!($($fault)+));
        }
    };
}
