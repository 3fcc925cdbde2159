// The rates that shape a whole module. A number is a percentage unless its comment says otherwise.
// From a list, each module draws one value, and exhausted bytes draw the first. Changing any rate
// changes the module that given bytes stand for.
#pragma once

namespace assay::generate::rates {

// The modules that draw each aim. The shares leave about two fifths of all modules without an aim,
// for the bugs that no aim foresees.
inline constexpr unsigned globalsAim = 20;
inline constexpr unsigned constExprsAim = 10;
inline constexpr unsigned sinkingAim = 7;
inline constexpr unsigned regionsAim = 11;
inline constexpr unsigned constantsAim = 4;
inline constexpr unsigned rangesAim = 6;
/// The declarations of an aimed module that come from its aim. The others add some variety.
inline constexpr unsigned aimedDeclarations = 90;

/// The modules without an aim that have only a few ops, and so are quick to check and to prove.
inline constexpr unsigned tinyModules = 10;
/// The modules without an aim that go beyond scalars. They are larger and slower to run.
inline constexpr unsigned shapedModules = 40;
/// The chance that such a module uses a given shaped dialect. Many entries need two of them.
inline constexpr unsigned shapedDialects = 55;
/// Sizes, offsets and strides that are dynamic. Most patterns need static ones.
inline constexpr unsigned dynamicSizes[] = {0, 10, 20, 20, 40};
/// The modules that may print. A print is an effect, which keeps passes from moving other ops.
inline constexpr unsigned printingModules = 10;
/// The shaped modules that may have loops with linear subscripts, and the share of those loops that
/// are parallel if no iteration depends on another. One with a dependence must also take a risk.
inline constexpr unsigned dependenceModules = 30;
inline constexpr unsigned parallelLoops = 40;
/// The modules that may have guards that exit. A run is undefined if such an exit returns.
inline constexpr unsigned exitingModules = 10;
/// The modules that may hold the arithmetic and the hints of `util`.
inline constexpr unsigned utilScalarModules = 10;
/// The modules that may hold ops of `llvm`, and the ops of other dialects that few passes rewrite.
/// Whoever names the dialects wants to see more of them.
inline constexpr unsigned uncommonOpModules = 10;
inline constexpr unsigned uncommonOpModulesOfNamedDialects = 50;
/// The memrefs that a new function is given twice.
inline constexpr unsigned aliasedArguments = 50;

/// The modules whose functions may have `llvm` attributes, and the chance of each attribute there.
inline constexpr unsigned annotatedModules = 10;
inline constexpr unsigned attributes = 40;

/// Operands that are constants. Folds need some, but too many leave nothing that depends on inputs.
inline constexpr unsigned constantOperands[] = {20, 10, 20, 30, 45};
/// Statements whose result may stay unused, so that passes meet some dead code.
inline constexpr unsigned deadStatements = 3;

// Poison, undefined behaviour and inexact floats each allow an output to differ from its input, and
// so hide bugs. Many modules have none of them.

/// Ops that may yield poison.
inline constexpr unsigned poisonOps[] = {0, 0, 0, 0, 8, 8, 15, 25, 50};
/// Replaces that rate, in every module, among ops on corner values: flags matter most there.
inline constexpr unsigned poisonAtCorners = 35;
/// The shaped modules with poison whose memrefs may hold it too.
inline constexpr unsigned poisonInMemory = 40;
/// Precautions against undefined behaviour that are left out.
inline constexpr unsigned risks[] = {0, 0, 0, 10, 25, 25, 50};
/// The modules with inexact fast-math flags, and the float ops in them that get such flags.
inline constexpr unsigned inexactModules = 8;
inline constexpr unsigned inexactOps = 30;

// Factors on the weights of each dialect and each entry. Zero all but removes it from the module,
// which is the point of swarm testing. A shaped dialect was drawn already, and so never gets zero.
inline constexpr unsigned scalarDialectFactors[] = {0, 4, 4, 4, 4, 10};
inline constexpr unsigned shapedDialectFactors[] = {6, 10, 16};
inline constexpr unsigned entryFactors[] = {0, 2, 2, 2, 8};

/// How many entries a module without an aim favours. Only in a module that is full of a rare op
/// does that op meet itself, or only constants.
inline constexpr unsigned favouredEntries[] = {0, 0, 0, 1, 2};
/// Replaces the rate of constant operands for a third of the favoured entries.
inline constexpr unsigned favouredConstantOperands = 80;
/// Divides the rate of risks, since a risk that is taken again and again would spoil every run.
inline constexpr unsigned favouredRiskDivisor = 4;

} // namespace assay::generate::rates
