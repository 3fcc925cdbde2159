#include "harness/input/CaseReader.h"

#include "verify/StructuralEquality.h"

namespace assay {
namespace {

/// Gives work to folding, dead code elimination, CSE and inlining.
constexpr llvm::StringLiteral probe = R"(
func.func private @unused() {
  return
}
func.func private @callee(%a: i32) -> i32 {
  return %a : i32
}
func.func @probe(%a: i32) -> (i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %constant = arith.subi %zero, %zero : i32
  %dead = arith.muli %a, %a : i32
  %same = arith.addi %a, %constant : i32
  %again = arith.addi %a, %constant : i32
  %called = func.call @callee(%a) : (i32) -> i32
  return %same, %again, %called : i32, i32, i32
}
)";

ParsedCase malformed(const llvm::Twine &problem) {
  return ParsedCase::refused(ParseStatus::Malformed, problem.str());
}

std::vector<mlir::OperationName> opsIn(mlir::ModuleOp module) {
  std::vector<mlir::OperationName> names;
  module->walk([&](mlir::Operation *op) { names.push_back(op->getName()); });
  return names;
}

bool rewritesPrograms(const CaseReader &reader, mlir::MLIRContext &context) {
  const CaseReader plain{reader.limits};
  const ParsedCase before = plain.parse("<probe>", probe, context);
  const ParsedCase after = plain.parse("<probe>", reader.normalizedProbe, context);
  return before.module && after.module && opsIn(*before.module) != opsIn(*after.module);
}

} // namespace

llvm::Expected<CaseReader> CaseReader::create(llvm::StringRef normalizer,
                                              const InputLimits &limits) {
  CaseReader reader{limits};
  if (normalizer.empty())
    return reader;
  if (llvm::Error error = ExternalCommand::parse(normalizer).moveInto(reader.normalizer))
    return error;
  reader.normalizedProbe = reader.normalizer->run(probe, {}).output;
  return reader;
}

ParsedCase CaseReader::parse(SourceFile &file, const SourceCase &sourceCase,
                             mlir::MLIRContext &context, Verification verification) const {
  const auto parseAsWritten = [&](mlir::MLIRContext &into) {
    return file.parse(sourceCase, into, verification);
  };
  if (!normalizer)
    return parseAsWritten(context);

  // A context renames each resource that it reads twice, so trial parses get their own context.
  mlir::MLIRContext scratch(context.getDialectRegistry(), mlir::MLIRContext::Threading::DISABLED);
  scratch.allowUnregisteredDialects();
  const ParsedCase written = parseAsWritten(scratch);
  if (written.status == ParseStatus::PastLimit ||
      (written.module &&
       llvm::all_of(opsIn(*written.module), std::mem_fn(&mlir::OperationName::isRegistered))))
    return parseAsWritten(context);
  if (rewritesPrograms(*this, scratch)) {
    if (written.module)
      return parseAsWritten(context);
    return {ParseStatus::Lossy, nullptr,
            sourceCase.name + ": the command of --normalize rewrites programs, which can hide what "
                              "the passes do; give one that only parses and prints",
            Cause::HiddenByNormalizer};
  }

  const CommandResult result = normalizer->run(sourceCase.text, {});
  if (!result.succeeded())
    return malformed(result.withComplaint(sourceCase.name + ": the command of --normalize failed"));
  const auto parseNormalized = [&](mlir::MLIRContext &into) {
    return CaseReader{limits}.parse(sourceCase.name + " (normalized)", result.output, into,
                                    verification);
  };
  if (written.module)
    if (const ParsedCase trial = parseNormalized(scratch);
        trial.module && areIdentical(*written.module, *trial.module))
      return parseAsWritten(context);
  ParsedCase normalized = parseNormalized(context);
  normalized.isNormalized = true;
  return normalized;
}

ParsedCase CaseReader::parse(llvm::StringRef name, llvm::StringRef bytes,
                             mlir::MLIRContext &context, Verification verification) const {
  llvm::Expected<SourceFile> file = SourceFile::fromBytes(name, bytes, limits);
  if (!file)
    return malformed(llvm::toString(file.takeError()));
  const std::vector<SourceCase> cases = file->cases();
  if (cases.size() != 1)
    return malformed("'" + name + "' holds " + llvm::Twine(cases.size()) + " cases, and not one");
  return parse(*file, cases.front(), context, verification);
}

} // namespace assay
