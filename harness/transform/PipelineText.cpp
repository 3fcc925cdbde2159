#include "harness/transform/PipelineText.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Regex.h"

#include <tuple>

namespace assay {
namespace {

using llvm::Regex;
using llvm::StringRef;
using mlir::OpPassManager;

constexpr llvm::StringLiteral moduleName = mlir::ModuleOp::getOperationName();

/// One element of a pipeline: `name`, `name{options}` or `name(nested)`.
struct Element {
  StringRef name;
  StringRef options;
  std::optional<StringRef> nested;
};

/// Consumes the bracketed group that `text` starts with, and returns its contents.
llvm::Expected<StringRef> takeGroup(StringRef &text, char close) {
  const char open = text.front();
  size_t depth = 0;
  for (auto [index, c] : llvm::enumerate(text)) {
    depth += c == open;
    if (c == close && --depth == 0) {
      const StringRef inside = text.slice(1, index);
      text = text.drop_front(index + 1).ltrim();
      return inside;
    }
  }
  return llvm::createStringError("a '" + llvm::Twine(open) + "' is never closed");
}

llvm::Expected<std::vector<Element>> splitElements(StringRef text) {
  std::vector<Element> elements;
  if (text.trim().empty())
    return elements;
  do {
    Element &element = elements.emplace_back();
    const size_t nameEnd = text.find_first_of(",(){}");
    element.name = text.take_front(nameEnd).trim();
    text = text.substr(nameEnd);
    if (element.name.empty())
      return llvm::createStringError("the name of a pass is missing");
    if (text.starts_with('{')) {
      if (llvm::Error error = takeGroup(text, '}').moveInto(element.options))
        return error;
    } else if (text.starts_with('(')) {
      if (llvm::Error error = takeGroup(text, ')').moveInto(element.nested))
        return error;
    }
  } while (text.consume_front(","));
  if (!text.empty())
    return llvm::createStringError("expected ',' before '" + text + "'");
  return elements;
}

const mlir::PassRegistryEntry *lookUp(StringRef name) {
  if (const mlir::PassRegistryEntry *pipeline = mlir::PassPipelineInfo::lookup(name))
    return pipeline;
  return mlir::PassInfo::lookup(name);
}

llvm::Error unknownPass(StringRef name) {
  const bool spelledAsFlags = name.starts_with('-') || name.contains(' ');
  return llvm::createStringError("unknown pass '" + name + "'; " +
                                 (spelledAsFlags
                                      ? "name passes without dashes, with commas between them"
                                      : "a plugin's pass needs --load-pass-plugin"));
}

llvm::Error addEntry(const mlir::PassRegistryEntry &entry, StringRef options,
                     OpPassManager &manager) {
  std::string cause;
  if (mlir::succeeded(entry.addToPipeline(manager, options, [&](const llvm::Twine &message) {
        cause = message.str();
        return mlir::failure();
      })))
    return llvm::Error::success();

  StringRef trimmed = StringRef(cause).trim();
  trimmed.consume_front("<Pass-Options-Parser>: ");
  return llvm::createStringError("cannot add pass '" + entry.getPassArgument() + "': " +
                                 (trimmed.empty() ? "it rejects {" + options + "}" : trimmed));
}

/// Exposes `Pass::canScheduleOn`, the only way to learn which ops an interface pass runs on.
struct SchedulingHook : mlir::Pass {
  static bool accepts(const mlir::Pass &pass, mlir::RegisteredOperationName op) {
    bool (mlir::Pass::*hook)(mlir::RegisteredOperationName) const = &SchedulingHook::canScheduleOn;
    return (pass.*hook)(op);
  }
};

llvm::Error addPass(const Element &element, OpPassManager &manager, mlir::MLIRContext &context) {
  const mlir::PassRegistryEntry *entry = lookUp(element.name);
  if (!entry)
    return unknownPass(element.name);
  if (manager.getOpAnchorName() != moduleName)
    return addEntry(*entry, element.options, manager);

  // Implicit nesting places the passes that name their op, but not interface passes.
  OpPassManager trial(moduleName, OpPassManager::Nesting::Implicit);
  if (llvm::Error error = addEntry(*entry, element.options, trial))
    return error;
  const auto module = *mlir::RegisteredOperationName::lookup(moduleName, &context);
  const bool runsOnModule = llvm::all_of(trial.getPasses(), [&](const mlir::Pass &pass) {
    return SchedulingHook::accepts(pass, module);
  });
  return addEntry(*entry, element.options, runsOnModule ? manager : manager.nestAny());
}

llvm::Error addElements(StringRef text, OpPassManager &manager, mlir::MLIRContext &context) {
  llvm::Expected<std::vector<Element>> elements = splitElements(text);
  if (!elements)
    return elements.takeError();
  // Below any other op, a pass that is nested implicitly would silently never run.
  manager.setNesting(manager.getOpAnchorName() == moduleName ? OpPassManager::Nesting::Implicit
                                                             : OpPassManager::Nesting::Explicit);
  for (const Element &element : *elements) {
    if (element.nested && lookUp(element.name))
      return llvm::createStringError("the options of '" + element.name + "' go in braces");
    if (llvm::Error error = element.nested
                                ? addElements(*element.nested, manager.nest(element.name), context)
                                : addPass(element, manager, context))
      return error;
  }
  return llvm::Error::success();
}

std::optional<mlir::RegisteredOperationName> lookUpOp(StringRef name, mlir::PassManager &manager) {
  mlir::MLIRContext &context = *manager.getContext();
  // A pass may load the dialect, and create the ops that a later pass runs on.
  mlir::DialectRegistry dependencies;
  manager.getDependentDialects(dependencies);
  context.appendDialectRegistry(dependencies);
  context.getOrLoadDialect(name.split('.').first);
  return mlir::RegisteredOperationName::lookup(name, &context);
}

llvm::Error checkAnchor(StringRef name, mlir::PassManager &manager) {
  if (name == OpPassManager::getAnyOpAnchorName())
    return llvm::Error::success();
  const std::optional<mlir::RegisteredOperationName> op = lookUpOp(name, manager);
  if (!op)
    return llvm::createStringError(
        "the anchor '" + name + "' names no known op; a plugin's op needs --load-dialect-plugin");
  if (!op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
    return llvm::createStringError("no pass can run on the anchor '" + name +
                                   "', since that op is not isolated from above");
  return llvm::Error::success();
}

/// Strips the optional outer `builtin.module(...)`.
StringRef unwrap(StringRef text) {
  const auto elements = llvm::expectedToOptional(splitElements(text));
  const bool isWrapped = elements && elements->size() == 1 &&
                         elements->front().name == moduleName && elements->front().nested;
  return isWrapped ? *elements->front().nested : text;
}

std::vector<std::string> flatten(StringRef text) {
  const auto elements = llvm::expectedToOptional(splitElements(text));
  if (!elements)
    return {text.str()};
  std::vector<std::string> stages;
  for (const Element &element : *elements) {
    const std::string name = element.name.str();
    if (element.nested)
      for (const std::string &inner : flatten(*element.nested))
        stages.push_back((name + "(" + llvm::Twine(inner) + ")").str());
    else
      stages.push_back(element.options.empty() ? name
                                               : name + "{" + element.options.trim().str() + "}");
  }
  return stages;
}

/// Removes quotes and backslashes, which could hide the name of an option.
std::string withoutQuoting(StringRef text) {
  std::string bare = text.str();
  llvm::erase_if(bare, [](char c) { return StringRef("'\"\\").contains(c); });
  return bare;
}

/// Matches an option name that contains one of `words`.
Regex nameWith(StringRef words) {
  return Regex(("(^|[-_])(" + words + ")s?($|[-_])").str(), Regex::IgnoreCase);
}

bool mayWrite(StringRef name, StringRef value) {
  static const Regex reading = nameWith("librar(y|ie)|lib|input|include|import|load|read");
  static const Regex writing = nameWith("out|output|dump|save|write|export|emit|log|report");
  static const Regex file = nameWith("[a-z]*file(name|path)?");
  static const Regex profile = nameWith("profile");
  static const Regex place = nameWith("path|dir|director(y|ie)|folder|toolkit|opts|cmd|command");
  static const Regex destination("(^|[-_])(out|output|dump|log|report|to)$", Regex::IgnoreCase);
  static const Regex setting("^(true|false|-?[0-9.]*)$", Regex::IgnoreCase);
  static const Regex path(R"(/|\.(mlir|mlirbc|txt|json|yaml|csv|log|dot|ll|bc|o|so|out|tmp)$)",
                          Regex::IgnoreCase);
  if (value.empty() || (reading.match(name) && !writing.match(name)))
    return false;
  if (file.match(name) && !profile.match(name))
    return true;
  return !setting.match(value) &&
         (place.match(name) || destination.match(name) || path.match(value));
}

} // namespace

bool isRegisteredPass(StringRef name) { return lookUp(name) != nullptr; }

std::vector<std::string> splitPipeline(StringRef text) { return flatten(unwrap(text)); }

std::string nestAsIn(StringRef printed, StringRef stage) {
  const std::vector<std::string> nested = splitPipeline(printed);
  const std::string name = passNameOf(stage);
  if (nested.size() != 1 || passNameOf(nested.front()) != name)
    return stage.str();
  const StringRef anchors =
      StringRef(nested.front()).split('{').first.rtrim(')').drop_back(name.size());
  const StringRef bare = stage.substr(stage.split('{').first.rfind('(') + 1).rtrim(')');
  return (anchors + bare + std::string(anchors.count('('), ')')).str();
}

std::string spellForOpt(StringRef text, mlir::MLIRContext &context) {
  std::vector<std::string> stages = splitPipeline(text);
  for (std::string &stage : stages) {
    mlir::PassManager manager(&context, moduleName);
    llvm::cantFail(addElements(stage, manager, context));
    // Only the nesting is taken from MLIR's text, which also spells out every option.
    std::string spelled;
    llvm::raw_string_ostream out(spelled);
    manager.printAsTextualPipeline(out);
    stage = nestAsIn(spelled, stage);
  }
  return (moduleName + "(" + llvm::join(stages, ",") + ")").str();
}

std::string passNameOf(StringRef stage) {
  const StringRef nested = stage.split('{').first.rtrim(')');
  return nested.substr(nested.rfind('(') + 1).str();
}

std::vector<std::string> withFewerOptions(StringRef stage) {
  const size_t open = stage.find('{');
  const size_t close = stage.rfind('}');
  if (open == StringRef::npos || close == StringRef::npos)
    return {};
  llvm::SmallVector<StringRef> options;
  size_t start = open + 1;
  int depth = 0;
  bool isQuoted = false;
  for (size_t at = start; at <= close; ++at) {
    const char c = stage[at];
    isQuoted ^= c == '"' || c == '\'';
    depth += (c == '{') - (c == '}');
    if (at != close && (c != ' ' || depth != 0 || isQuoted))
      continue;
    if (at != start)
      options.push_back(stage.slice(start, at));
    start = at + 1;
  }

  std::vector<std::string> stages;
  for (size_t dropped = 0; dropped < options.size(); ++dropped) {
    llvm::SmallVector<StringRef> others = options;
    others.erase(others.begin() + dropped);
    stages.push_back((stage.take_front(open) +
                      (others.empty() ? "" : "{" + llvm::join(others, " ") + "}") +
                      stage.substr(close + 1))
                         .str());
  }
  return stages;
}

llvm::Error addPasses(StringRef text, mlir::PassManager &manager) {
  llvm::Expected<std::vector<Element>> elements = splitElements(text);
  if (!elements)
    return elements.takeError();
  if (elements->empty())
    return llvm::createStringError("it names no pass");
  if (llvm::Error error = addElements(unwrap(text), manager, *manager.getContext()))
    return error;
  return checkAnchors(unwrap(text), manager);
}

llvm::Error checkAnchors(StringRef text, mlir::PassManager &manager) {
  for (const Element &element :
       llvm::expectedToOptional(splitElements(text)).value_or(std::vector<Element>())) {
    if (!element.nested)
      continue;
    if (llvm::Error error = checkAnchor(element.name, manager))
      return error;
    if (llvm::Error error = checkAnchors(*element.nested, manager))
      return error;
  }
  return llvm::Error::success();
}

std::string findOptionThatWrites(StringRef pipeline) {
  const std::string bare = withoutQuoting(pipeline);
  constexpr llvm::StringLiteral delimiters = " \t{}(),=";
  const StringRef text = bare;
  for (size_t at = text.find('='); at != StringRef::npos; at = text.find('=', at + 1)) {
    const StringRef before = text.take_front(at).rtrim();
    const StringRef name = before.substr(before.find_last_of(delimiters) + 1);
    const StringRef after = text.drop_front(at + 1).ltrim(" \t{(,=");
    if (mayWrite(name, after.take_front(after.find_first_of(delimiters))))
      return name.str();
  }
  return "";
}

bool mayNameAFile(StringRef passesOrCommand) {
  const Regex option(
      "[^A-Za-z0-9](file(name)?|path|dir(ectory)?|toolkit|opt|cmd-option|l)s?[[:space:]]*=");
  return option.match(withoutQuoting(passesOrCommand));
}

OptArgument OptArgument::take(llvm::ArrayRef<std::string> &words) {
  OptArgument argument{words.consume_front()};
  if (argument.word.starts_with('-'))
    std::tie(argument.name, argument.value) = argument.word.ltrim('-').split('=');
  if (argument.isPipeline() && !argument.word.contains('=') && !words.empty())
    argument.value = words.consume_front();
  return argument;
}

std::string OptArgument::asStage() const {
  return value.empty() ? name.str() : (name + "{" + value + "}").str();
}

} // namespace assay
