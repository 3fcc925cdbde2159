#include "harness/suite/SourceAndTarget.h"

#include "harness/input/AnyOps.h"
#include "harness/input/Files.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using mlir::ModuleOp;
using mlir::Operation;

struct SourceTargetPair {
  Operation *source = nullptr;
  Operation *target = nullptr;
};
/// By the suffix of their names.
using SourceTargetPairs = llvm::MapVector<llvm::StringRef, SourceTargetPair>;

llvm::Expected<SourceTargetPairs> findSourcesAndTargets(ModuleOp module) {
  SourceTargetPairs pairs;
  for (Operation &op : module) {
    if (!symbolNameOf(&op) || op.getNumRegions() != 1 || op.getRegion(0).empty())
      continue;
    if (llvm::StringRef name = symbolNameOf(&op); name.consume_front("src"))
      pairs[name].source = &op;
    else if (name.consume_front("tgt"))
      pairs[name].target = &op;
  }
  for (const auto &[suffix, pair] : pairs)
    if (!pair.source || !pair.target)
      return llvm::createStringError(llvm::Twine(pair.source ? "@src" : "@tgt") + suffix +
                                     " has no " + (pair.source ? "@tgt" : "@src") + suffix);
  if (pairs.empty())
    return llvm::createStringError("it defines no @src and @tgt; give a second file, or --passes, "
                                   "--tool or --lit");
  return pairs;
}

/// A module in which each `@src` is public, and is a copy of this member of its pair. Calls still
/// go to the functions as they were written.
mlir::OwningOpRef<ModuleOp> buildSide(ModuleOp module, Operation *SourceTargetPair::*member) {
  mlir::OwningOpRef<ModuleOp> side = module.clone();
  mlir::MLIRContext *context = module.getContext();
  llvm::DenseMap<mlir::StringAttr, mlir::StringAttr> newNames;
  for (const auto &[suffix, pair] : llvm::cantFail(findSourcesAndTargets(*side))) {
    Operation *entry = (pair.*member)->clone();
    side->push_back(entry);
    const mlir::StringAttr name = symbolNameOf(pair.source);
    newNames[name] = mlir::StringAttr::get(context, name.getValue() + ".called");
    setAttribute(pair.source, "sym_name", newNames[name]);
    setAttribute(entry, "sym_name", name);
    for (Operation *op : {pair.source, pair.target, entry})
      if (op != entry || attributeOf(op, "sym_visibility"))
        setAttribute(op, "sym_visibility",
                     mlir::StringAttr::get(context, op == entry ? "public" : "private"));
  }
  redirectSymbolUses(*side, newNames);
  return side;
}

} // namespace

bool namesSourceAndTarget(llvm::StringRef path, const InputLimits &limits) {
  const std::optional<std::string> bytes =
      llvm::sys::fs::is_regular_file(path) ? llvm::expectedToOptional(readBytes(path, limits.bytes))
                                           : std::nullopt;
  std::string converted;
  const llvm::StringRef text = bytes ? decodeText(*bytes, converted) : "";
  return text.contains("@tgt") && llvm::all_of(std::array{"src", "tgt"}, [&](const char *name) {
           // The name is declared, and not only in a comment.
           return llvm::Regex(llvm::formatv("^[^/]*func( [a-z]+)? @{0}", name).str(),
                              llvm::Regex::Newline)
               .match(text);
         });
}

llvm::Expected<std::vector<Job>>
planSourcesAndTargets(const CaseChecker &checker, llvm::StringRef path, OnUnreadable onUnreadable) {
  llvm::Expected<SourceFile> read = SourceFile::read(path, checker.reader.limits);
  if (!read)
    return read.takeError();
  const auto file = std::make_shared<SourceFile>(std::move(*read));
  const bool isAlone = onUnreadable == OnUnreadable::Fail && file->cases().size() == 1;
  const auto check = [=, &checker](const SourceCase &part,
                                   const CaseId &id) -> llvm::Expected<CaseResult> {
    std::string problem;
    llvm::Expected<CaseResult> result = checker.withInput(
        id, {*file, part}, isAlone ? OnUnreadable::Fail : OnUnreadable::ReportUnknown,
        [&](const ParsedCase &input) {
          if (llvm::Error error = findSourcesAndTargets(*input.module).takeError()) {
            problem = llvm::toString(std::move(error));
            return id.unknown(Cause::UnreadableInput, problem);
          }
          const auto before = buildSide(*input.module, &SourceTargetPair::source);
          const auto after = buildSide(*input.module, &SourceTargetPair::target);
          return completeResult(id, checker.validator.compare(id.name, *before, *after), *before,
                                *after);
        });
    if (result && isAlone && !problem.empty())
      return llvm::createStringError("cannot check '" + id.name + "' by itself: " + problem);
    return result;
  };
  std::vector<Job> jobs;
  for (const SourceCase &part : file->cases())
    jobs.push_back(Job::of(CaseInFile{*file, part}.id(), std::bind_front(check, part)));
  return jobs;
}

} // namespace assay
