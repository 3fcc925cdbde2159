#include "harness/input/SourceFile.h"

#include "harness/input/Files.h"
#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "harness/input/OlderReleases.h"
#include "harness/input/ParserLosses.h"
#include "harness/input/Tokenizer.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

bool isBytecode(llvm::StringRef bytes) { return mlir::isBytecode({bytes, ""}); }

/// The first bracket that opens more than `maxDepth` deep, or nothing.
llvm::StringRef findTooDeep(llvm::StringRef text, unsigned maxDepth) {
  Tokenizer tokenizer(text);
  llvm::StringRef token = tokenizer.next();
  while (!token.empty() && tokenizer.depth() <= maxDepth)
    token = tokenizer.next();
  return token;
}

bool isTooDeep(mlir::ModuleOp module, unsigned maxDepth) {
  std::vector<std::pair<mlir::Operation *, unsigned>> pending = {{module, 1}};
  while (!pending.empty()) {
    auto [parent, depth] = pending.back();
    pending.pop_back();
    if (depth > maxDepth)
      return true;
    for (mlir::Region &region : parent->getRegions())
      for (mlir::Operation &op : region.getOps())
        if (op.getNumRegions() != 0)
          pending.emplace_back(&op, depth + 1);
  }
  return false;
}

ParsedCase malformed(const FirstError &error) {
  ParsedCase parsed = ParsedCase::refused(ParseStatus::Malformed, error.diagnostic());
  // Only this wording of MLIR's parser reveals that a custom op's dialect is missing.
  if (llvm::StringRef(error.message()).starts_with("Dialect `")) {
    parsed.cause = Cause::DialectNotLoaded;
    parsed.problem = llvm::StringRef(parsed.problem).rtrim().str() +
                     "; give --load-dialect-plugin, or generic form, which --normalize can make";
  }
  return parsed;
}

ParsedCase accept(mlir::OwningOpRef<mlir::ModuleOp> module, const FirstError &error,
                  Verification verification) {
  if (!module)
    return malformed(error);
  if (std::string problem = findTooWideInteger(*module); !problem.empty())
    return ParsedCase::refused(ParseStatus::PastLimit, std::move(problem));
  upgradeOps(*module);
  if (verification == Verification::Verify && mlir::failed(mlir::verify(*module)))
    return malformed(error);
  return {.status = ParseStatus::Parsed, .module = std::move(module), .problem = ""};
}

} // namespace

std::vector<llvm::StringRef> splitAt(llvm::StringRef text, llvm::StringRef marker) {
  std::vector<llvm::StringRef> parts;
  const char *start = text.begin();
  for (llvm::StringRef rest = text; !rest.empty();) {
    auto [line, following] = rest.split('\n');
    rest = following;
    if (line.trim() != marker)
      continue;
    parts.emplace_back(start, line.begin() - start);
    start = line.end();
  }
  parts.emplace_back(start, text.end() - start);
  return parts;
}

llvm::Expected<SourceFile> SourceFile::read(llvm::StringRef path, const InputLimits &limits) {
  llvm::Expected<std::string> bytes = readBytes(path, limits.bytes);
  if (!bytes)
    return bytes.takeError();
  return fromBytes(displayName(path), *bytes, limits);
}

llvm::Expected<SourceFile> SourceFile::fromBytes(llvm::StringRef name, llvm::StringRef bytes,
                                                 const InputLimits &limits, Splitter splitter) {
  std::string converted;
  bytes = decodeText(bytes, converted);

  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(bytes.size(), name);
  const llvm::MutableArrayRef<char> contents = buffer->getBuffer();
  llvm::copy(bytes, contents.begin());

  SourceFile file(limits.depth);
  file.sources.AddNewSourceBuffer(std::move(buffer), llvm::SMLoc());
  if (isBytecode(bytes))
    file.allParts.push_back({.name = name.str(), .text = {contents.data(), contents.size()}});
  else
    file.split(contents, splitter);
  if (llvm::all_of(file.allParts, [](const SourceCase &part) { return part.blank; }))
    return llvm::createStringError("'" + name + "' is empty: it holds no operation");
  return file;
}

void SourceFile::split(llvm::MutableArrayRef<char> text, Splitter splitter) {
  for (const llvm::StringRef part : splitter({text.data(), text.size()})) {
    const llvm::StringRef first = Tokenizer(part).next();
    const unsigned line = sources.FindLineNumber(llvm::SMLoc::getFromPointer(first.begin()));
    allParts.push_back({(name() + ":" + llvm::Twine(line)).str(), part, first.empty(), line});
    // MLIR's lexer needs a null after its input. It overwrites the marker, so no line moves.
    if (part.end() != text.end())
      text[part.end() - text.begin()] = '\0';
  }

  if (llvm::count_if(allParts, [](const SourceCase &part) { return !part.blank; }) == 1)
    for (SourceCase &part : allParts)
      part.name = name();
}

llvm::StringRef SourceFile::name() const {
  return sources.getMemoryBuffer(sources.getMainFileID())->getBufferIdentifier();
}

std::vector<SourceCase> SourceFile::cases() const {
  std::vector<SourceCase> result;
  llvm::copy_if(allParts, std::back_inserter(result),
                [](const SourceCase &part) { return !part.blank; });
  return result;
}

ParsedCase SourceFile::parse(const SourceCase &sourceCase, mlir::MLIRContext &context,
                             Verification verification) {
  return isBytecode(sourceCase.text) ? parseBytecode(sourceCase.text, context, verification)
                                     : parseText(sourceCase.text, context, verification);
}

ParsedCase SourceFile::parseText(llvm::StringRef text, mlir::MLIRContext &context,
                                 Verification verification) {
  if (const llvm::StringRef bracket = findTooDeep(text, maxDepth); !bracket.empty())
    return ParsedCase::refused(ParseStatus::PastLimit, errorAt(bracket, tooDeepMessage()));

  // MLIR parses the last buffer if it lies within the first, and counts lines in the first.
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, name()), llvm::SMLoc());
  const FirstError error(context);
  const mlir::ParserConfig config(&context, /*verifyAfterParse=*/false);
  std::optional<std::string> digested = digestNamesInOpaqueText(text, context);
  if (digested)
    digested->insert(0, sources.FindLineNumber(llvm::SMLoc::getFromPointer(text.begin())) - 1,
                     '\n');
  ParsedCase parsed =
      accept(digested ? mlir::parseSourceString<mlir::ModuleOp>(*digested, config, name())
                      : mlir::parseSourceFile<mlir::ModuleOp>(sources, config),
             error, verification);
  if (!parsed.module)
    return parsed;

  if (const std::optional<DroppedProperty> dropped = findDroppedProperty(text, *parsed.module))
    return ParsedCase::refused(ParseStatus::Lossy,
                               errorAt(dropped->key, "unknown property '" + dropped->key +
                                                         "' on '" + dropped->opName +
                                                         "', which may change its meaning"));
  return parsed;
}

ParsedCase SourceFile::parseBytecode(llvm::StringRef bytes, mlir::MLIRContext &context,
                                     Verification verification) const {
  const FirstError error(context);
  mlir::OwningOpRef<mlir::ModuleOp> module = readBytecode(bytes, name(), context);
  if (module && isTooDeep(*module, maxDepth)) {
    // Leak the module: the bytecode reader does not recurse, but the destructor would.
    module.release();
    return ParsedCase::refused(ParseStatus::PastLimit,
                               (name() + ": error: " + tooDeepMessage()).str());
  }
  return accept(std::move(module), error, verification);
}

std::string SourceFile::errorAt(llvm::StringRef token, const llvm::Twine &message) const {
  auto [line, column] = sources.getLineAndColumn(llvm::SMLoc::getFromPointer(token.begin()));
  return llvm::formatv("{0}:{1}:{2}: error: {3}", name(), line, column, message.str());
}

std::string SourceFile::tooDeepMessage() const {
  return llvm::formatv("nesting is deeper than the limit of {0}; raise that with --max-depth",
                       maxDepth);
}

} // namespace assay
