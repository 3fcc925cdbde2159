#include "harness/suite/LitScript.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

struct Directive {
  unsigned line = 0;
  bool defines = false;
  std::string text;
};

/// The RUN and DEFINE lines of a test, with continuation lines joined.
std::vector<Directive> findDirectives(StringRef text) {
  std::vector<Directive> directives;
  bool isContinued = false;
  unsigned number = 0;
  for (const StringRef line : llvm::split(text, '\n')) {
    ++number;
    const size_t run = line.find("RUN:");
    const size_t keyword = std::min(run, line.find("DEFINE:"));
    if (keyword == StringRef::npos) {
      if (line.rtrim().ends_with("END."))
        break;
      continue;
    }
    StringRef body = line.substr(keyword).split(':').second.trim();
    if (!isContinued)
      directives.push_back({number, keyword != run, ""});
    isContinued = body.consume_back("\\");
    (directives.back().text += body.rtrim()) += isContinued ? " " : "";
  }
  return directives;
}

class Substitutions {
public:
  void define(StringRef definition) {
    const auto [name, value] = definition.split('=');
    values[name.trim()] = value.trim();
  }

  std::string apply(std::string text) const {
    // Definitions may refer to each other, even in a cycle.
    constexpr unsigned mostReplacements = 1000;
    size_t at = 0;
    for (unsigned count = 0; count < mostReplacements;) {
      at = text.find("%{", at);
      const size_t close = text.find('}', at);
      if (close == std::string::npos)
        break;
      const auto found = values.find(StringRef(text).slice(at, close + 1));
      if (found == values.end()) {
        at += 2;
        continue;
      }
      text.replace(at, close + 1 - at, found->second);
      ++count;
    }
    return text;
  }

private:
  llvm::StringMap<std::string> values;
};

/// Takes one branch of each `%if CONDITION %{ ... %} %else %{ ... %}`.
class BranchChooser {
public:
  static constexpr size_t mostConditions = 8;

  /// Bit n of `falseMask` makes the nth of `conditions` false. New conditions are appended.
  BranchChooser(std::vector<std::string> &conditions, size_t falseMask)
      : conditions(conditions), falseMask(falseMask) {}

  /// Returns nothing if an `%if` is malformed, or there are more than `mostConditions`.
  std::optional<std::string> choose(StringRef text) {
    rest = text;
    return readText(0);
  }

private:
  /// Reads to the end of the text or, inside a branch, up to and including its `%}`.
  std::optional<std::string> readText(unsigned depth) {
    constexpr unsigned deepest = 100;
    std::string text;
    while (!rest.empty()) {
      if (depth != 0 && rest.consume_front("%}"))
        return text;
      if (rest.consume_front("%if ")) {
        const std::optional<std::string> branch = depth < deepest ? readIf(depth) : std::nullopt;
        if (!branch)
          return std::nullopt;
        text += *branch;
        continue;
      }
      const StringRef taken = rest.take_front(rest.starts_with("%%") ? 2 : 1);
      text += taken;
      rest = rest.drop_front(taken.size());
    }
    return depth == 0 ? std::optional(text) : std::nullopt;
  }

  std::optional<std::string> readIf(unsigned depth) {
    StringRef condition;
    std::tie(condition, rest) = rest.split("%{");
    const std::optional<bool> holds = evaluate(condition.trim());
    const std::optional<std::string> then = readText(depth + 1);
    std::optional<std::string> otherwise = "";
    if (StringRef next = rest.ltrim(); next.consume_front("%else")) {
      rest = next.ltrim();
      otherwise = rest.consume_front("%{") ? readText(depth + 1) : std::nullopt;
    }
    if (!holds || !then || !otherwise)
      return std::nullopt;
    return *holds ? then : otherwise;
  }

  std::optional<bool> evaluate(StringRef condition) {
    const bool isNegated =
        condition.find_first_of("&|") == StringRef::npos && condition.consume_front("!");
    const size_t index = llvm::find(conditions, condition) - conditions.begin();
    if (index == mostConditions)
      return std::nullopt;
    if (index == conditions.size())
      conditions.push_back(condition.str());
    return ((falseMask >> index & 1) != 0) == isNegated;
  }

  std::vector<std::string> &conditions;
  size_t falseMask;
  StringRef rest;
};

bool consumeSeparator(StringRef &text) {
  return llvm::any_of(std::array{"||", "&&", ";"},
                      [&](StringRef separator) { return text.consume_front(separator); });
}

/// Whether a redirection that follows `command` needs a space to start a word, as in `%s>%t`.
bool endsInOtherWord(StringRef command) {
  const StringRef word = command.substr(command.find_last_of(" \t") + 1);
  return !word.rtrim("<>").empty() && word.rtrim("<>") != "&" &&
         !llvm::all_of(word.rtrim("<>"), llvm::isDigit);
}

/// Splits a RUN line into pipes and commands, at the operators that are outside quotes.
void addPipes(unsigned line, StringRef text, LitScript &pipes) {
  pipes.push_back({line, {""}});
  char quote = 0;
  while (!text.empty()) {
    if (quote == 0 && consumeSeparator(text)) {
      pipes.push_back({line, {""}});
    } else if (quote == 0 && (text.consume_front("|&") || text.consume_front("|"))) {
      pipes.back().commands.emplace_back();
    } else {
      std::string &command = pipes.back().commands.back();
      const char c = text.front();
      const StringRef taken = text.take_front(c == '\\' && quote != '\'' ? 2 : 1);
      if (c == quote)
        quote = 0;
      else if (quote == 0 && (c == '"' || c == '\''))
        quote = c;
      else if (quote == 0 && (c == '<' || c == '>') && endsInOtherWord(command))
        command += ' ';
      command += taken;
      text = text.drop_front(taken.size());
    }
  }
}

/// Each of lit's path substitutions, with its value.
std::vector<std::pair<std::string, std::string>> pathSubstitutions(StringRef path) {
  const std::string name = llvm::sys::path::filename(path).str();
  const StringRef parent = llvm::sys::path::parent_path(path);
  const StringRef folder = parent.empty() ? "." : parent;
  std::vector<std::pair<std::string, std::string>> all = {{"%%", "%%"},
                                                          {"%{s:basename}", name},
                                                          {"%{t:stem}", name},
                                                          {"%basename_t", name},
                                                          {"%{pathsep}", ":"},
                                                          {"%{fs-sep}", "/"},
                                                          {"%{fs-src-root}", "/"},
                                                          {"%{fs-tmp-root}", "/"},
                                                          {"%/et", "%t"}};
  for (const auto &[letter, value] : {std::pair<std::string, StringRef>("s", path),
                                      {"S", folder},
                                      {"p", folder},
                                      {"t", "%t"},
                                      {"T", "%T"}}) {
    for (const std::string &spelling :
         {"%" + letter, "%/" + letter, "%{" + letter + ":real}", "%{/" + letter + ":real}",
          "%{/" + letter + ":regex_replacement}"})
      all.emplace_back(spelling, value);
    all.emplace_back("%:" + letter, value.ltrim('/'));
  }
  return all;
}

/// The rest of `word` after `sign`, or else the next of `words`, which is then consumed.
StringRef takeValue(StringRef word, StringRef sign, Words &words) {
  word.consume_front(sign);
  return word.empty() && !words.empty() ? words.consume_front() : word;
}

/// Records the redirections in `command`, and returns the other words.
std::vector<std::string> takeRedirections(Words words, LitCommand &command) {
  static const llvm::Regex redirection("^([0-9&]?)(>>?|<)");
  std::vector<std::string> others;
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    llvm::SmallVector<StringRef, 3> sign;
    // `<(` starts a process substitution, and names no file.
    if (!redirection.match(word, &sign) || word.starts_with("<(")) {
      others.push_back(word.str());
      continue;
    }
    const StringRef file = takeValue(word, sign[0], words);
    if (sign[2] == "<") {
      command.input = file;
    } else if (sign[1].empty() || sign[1] == "1" || sign[1] == "&") {
      command.output = file;
      command.appends = sign[2] == ">>";
    }
  }
  return others;
}

bool isLauncher(StringRef program) {
  constexpr std::array<StringRef, 10> names = {"command", "env",    "exec",   "ionice", "nice",
                                               "nohup",   "setsid", "stdbuf", "time",   "timeout"};
  return llvm::is_contained(names, program);
}

/// Drops a launcher's flags, settings and numbers, such as `-u NAME`, `A=b` and `10s`.
void dropLauncherArguments(Words &words) {
  constexpr std::array<StringRef, 4> takingName = {"-u", "--unset", "-s", "--signal"};
  while (!words.empty()) {
    const StringRef word = words.front();
    if (word.empty() || !(word.starts_with('-') || word.contains('=') || llvm::isDigit(word[0])))
      return;
    words = words.drop_front(llvm::is_contained(takingName, word) && words.size() > 1 ? 2 : 1);
  }
}

} // namespace

std::vector<LitScript> readLitScripts(StringRef text) {
  std::vector<Directive> commands;
  Substitutions substitutions;
  for (const Directive &directive : findDirectives(text))
    if (directive.defines)
      substitutions.define(directive.text);
    else
      commands.push_back({.line = directive.line, .text = substitutions.apply(directive.text)});

  std::vector<std::string> conditions;
  std::vector<LitScript> scripts;
  while (scripts.size() < size_t{1} << conditions.size()) {
    BranchChooser chooser(conditions, scripts.size());
    LitScript &script = scripts.emplace_back();
    for (const Directive &command : commands)
      if (const std::optional<std::string> chosen = chooser.choose(command.text))
        addPipes(command.line, *chosen, script);
      else
        script.push_back({command.line, {command.text}, /*isResolved=*/false});
  }
  return scripts;
}

std::string substitutePaths(StringRef word, StringRef path) {
  if (!word.contains('%'))
    return word.str();
  const auto substitutions = pathSubstitutions(path);
  std::string result;
  while (!word.empty()) {
    const auto found = llvm::find_if(substitutions, [&](const auto &substitution) {
      return word.starts_with(substitution.first);
    });
    // A suite's own substitutions take precedence, so `%shlibext` is not `%s` and a suffix.
    const bool isLongerName =
        word.size() > 2 && llvm::isAlpha(word[1]) && (llvm::isAlpha(word[2]) || word[2] == '_');
    if (found == substitutions.end() || (found->first.size() == 2 && isLongerName)) {
      result += word.front();
      word = word.drop_front();
    } else {
      result += found->second;
      word = word.drop_front(found->first.size());
    }
  }
  return result;
}

bool expectsDiagnostics(StringRef text) {
  static const llvm::Regex expectation(R"(^(error|note|remark|warning)(-re)? *(@[^ {]+)? *\{\{)");
  for (text = text.split("expected-").second; !text.empty(); text = text.split("expected-").second)
    if (expectation.match(text.split('\n').first))
      return true;
  return false;
}

StringRef findFilePart(StringRef text, StringRef name) {
  const char *start = nullptr;
  for (const StringRef line : llvm::split(text, '\n')) {
    StringRef title = line;
    if (!title.consume_front("//--- ") && !title.consume_front("#--- "))
      continue;
    if (start)
      return {start, static_cast<size_t>(line.begin() - start)};
    if (title.trim() == name)
      start = line.end();
  }
  return start ? text.drop_front(start - text.begin()) : text.take_back(0);
}

LitCommand LitCommand::of(Words allWords) {
  LitCommand command;
  const std::vector<std::string> others = takeRedirections(allWords, command);
  Words words = others;
  for (dropLauncherArguments(words); !words.empty(); dropLauncherArguments(words)) {
    const StringRef name = llvm::sys::path::filename(StringRef(words.consume_front()).ltrim('('));
    if (name == "not" || name == "!") {
      command.mustFail = !command.mustFail;
    } else if (!name.empty() && !isLauncher(name)) {
      command.program = name;
      break;
    }
  }

  static const llvm::Regex outputFlag("^--?o(=|$)");
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    llvm::SmallVector<StringRef, 2> sign;
    if (!outputFlag.match(word, &sign))
      command.arguments.push_back(word.str());
    else if (const StringRef file = takeValue(word, sign[0], words);
             file != "-" && file != "/dev/stdout")
      command.output = file;
  }
  return command;
}

} // namespace assay
