#include "harness/input/CaseReader.h"

#include "harness/input/AnyOps.h"
#include "harness/input/Tokenizer.h"
#include "verify/StructuralEquality.h"

#include "llvm/ADT/StringExtras.h"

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

bool needsNormalizer(const CaseReader &reader, const ParsedCase &written) {
  if (reader.isNormalizerImplied)
    return written.status == ParseStatus::Malformed;
  return reader.normalizer && written.status != ParseStatus::PastLimit &&
         (!written.module || hasUnregisteredOps(*written.module));
}

/// A normalizer that prints locations knows the case only as its standard input.
void restoreLocations(mlir::ModuleOp module, llvm::StringRef file, const SourceCase &written) {
  const llvm::StringRef first = Tokenizer(written.text).next();
  const unsigned linesAbove =
      written.line - 1 - written.text.take_front(first.begin() - written.text.begin()).count('\n');
  module->walk([&](mlir::Operation *op) {
    if (const auto place = mlir::dyn_cast<mlir::FileLineColLoc>(op->getLoc());
        place && place.getFilename() == "<stdin>" && written.line != 0)
      op->setLoc(mlir::FileLineColLoc::get(op->getContext(), file, place.getLine() + linesAbove,
                                           place.getColumn()));
  });
}

bool rewritesPrograms(const CaseReader &reader, mlir::MLIRContext &context) {
  if (reader.isNormalizerImplied)
    return false;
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
  if (!normalizer || isNormalizerImplied)
    if (ParsedCase written = parseAsWritten(context); !needsNormalizer(*this, written))
      return written;

  // A context renames each resource that it reads twice, so trial parses get their own context.
  mlir::MLIRContext scratch(context.getDialectRegistry(), mlir::MLIRContext::Threading::DISABLED);
  scratch.allowUnregisteredDialects();
  ParsedCase written = parseAsWritten(scratch);
  if (!needsNormalizer(*this, written))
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
  if (!result.succeeded() && isNormalizerImplied)
    return written;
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
  if (normalized.module)
    restoreLocations(*normalized.module, file.name(), sourceCase);
  return normalized.module || !isNormalizerImplied ? std::move(normalized) : std::move(written);
}

std::vector<ParsedCase> CaseReader::parseAll(llvm::StringRef name,
                                             llvm::ArrayRef<llvm::StringRef> texts,
                                             llvm::ArrayRef<mlir::MLIRContext *> contexts) const {
  const CaseReader plain{limits};
  std::vector<ParsedCase> cases;
  llvm::SmallVector<size_t> open;
  llvm::SmallVector<llvm::StringRef> parts;
  for (const auto [index, text, context] : llvm::enumerate(texts, contexts))
    if (needsNormalizer(*this, cases.emplace_back(plain.parse(name, text, *context)))) {
      cases.back() = malformed("it needs the normalizer");
      open.push_back(index);
      parts.push_back(text);
    }
  if (open.empty() || rewritesPrograms(*this, *contexts.front()))
    return cases;
  const std::string marker = "\n" + splitMarker.str() + "\n";
  const CommandResult result =
      normalizer->plus("--split-input-file").run(llvm::join(parts, marker), {});
  const std::vector<llvm::StringRef> printed = splitAtDefaultMarker(result.output);
  if (printed.size() == open.size())
    for (const auto [index, text] : llvm::zip_equal(open, printed)) {
      cases[index] = plain.parse(name, text, *contexts[index]);
      cases[index].isNormalized = true;
    }
  return cases;
}

CaseReader CaseReader::orPrintingWith(const std::optional<ExternalCommand> &printer) const {
  return normalizer || !printer ? *this : CaseReader{limits, printer, "", true};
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
