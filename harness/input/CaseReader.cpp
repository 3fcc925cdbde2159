#include "harness/input/CaseReader.h"

namespace assay {

static ParsedCase malformed(const llvm::Twine &problem) {
  return {.status = ParseStatus::Malformed, .module = nullptr, .problem = problem.str()};
}

llvm::Expected<CaseReader> CaseReader::create(llvm::StringRef normalizer,
                                              const InputLimits &limits) {
  CaseReader reader{limits};
  if (!normalizer.empty())
    if (llvm::Error error = ExternalCommand::parse(normalizer).moveInto(reader.normalizer))
      return error;
  return reader;
}

ParsedCase CaseReader::parse(SourceFile &file, const SourceCase &sourceCase,
                             mlir::MLIRContext &context, Verification verification) const {
  if (!normalizer)
    return file.parse(sourceCase, context, verification);
  const CommandResult result = normalizer->run(sourceCase.text, {});
  if (result.succeeded())
    return CaseReader{limits}.parse(sourceCase.name + " (normalized)", result.output, context,
                                    verification);
  return malformed(result.withComplaint(sourceCase.name + ": the command of --normalize failed"));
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
