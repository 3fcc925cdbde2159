#include "fuzz/generate/Generator.h"
#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/suite/MissingOps.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"

#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace assay {
namespace {

namespace json = llvm::json;

constexpr llvm::StringLiteral opsExamples = "  assay ops | grep '^scf'\n"
                                            "  assay ops test/ --define=toy.mlir\n"
                                            "  assay ops --load-semantics-plugin=MyOps.so --json\n";

struct OpsFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("[PATH...]")};
  IndexWidthFlag indexWidth;
  InputFlags input;
  NormalizeFlag normalizer;
  ExtensionFlags plugins;
  JsonFlag json;
};

struct Support {
  bool interpreted = false;
  bool generated = false;
};

using SupportByOp = std::map<llvm::StringRef, Support>;

json::Object toJson(const SupportByOp &ops) {
  json::Array list;
  // "proved" repeats "interpreted": the interpreter and the prover read the same semantics.
  for (const auto &[name, support] : ops)
    list.push_back(json::Object{{"name", jsonText(name)},
                                {"interpreted", support.interpreted},
                                {"proved", support.interpreted},
                                {"generated", support.generated}});
  return json::Object{{"ops", std::move(list)}};
}

void printTable(llvm::raw_ostream &out, const SupportByOp &ops) {
  constexpr const char *row = "{0,-44} {1,-12} {2}\n";
  const auto answer = [](bool isSupported) { return isSupported ? "yes" : "no"; };
  const auto total = [&](bool Support::*column) {
    return llvm::count_if(llvm::make_second_range(ops), std::mem_fn(column));
  };
  out << llvm::formatv(row, "op", "interpreted", "generated");
  for (const auto &[name, support] : ops)
    out << llvm::formatv(row, printable(name), answer(support.interpreted),
                         answer(support.generated));
  out << llvm::formatv(row, countOf(ops.size(), "op"), total(&Support::interpreted),
                       total(&Support::generated));
}

json::Object toJson(const MissingOps &missing) {
  json::Array list;
  for (const MissingOp &op : missing.ops)
    list.push_back(json::Object{{"name", jsonText(op.name)},
                                {"count", op.count},
                                {"cases", op.cases},
                                {"reason", jsonText(op.why)}});
  return json::Object{{"missing", std::move(list)},
                      {"cases", missing.cases},
                      {"complete_cases", missing.completeCases},
                      {"unread", json::Array(llvm::map_range(missing.unread, jsonText))}};
}

void printTable(llvm::raw_ostream &out, const MissingOps &missing) {
  constexpr const char *row = "{0,7} {1,7}  {2}\n";
  if (!missing.ops.empty())
    out << llvm::formatv(row, "count", "cases", "op without semantics");
  for (const MissingOp &op : missing.ops) {
    out << llvm::formatv(row, op.count, op.cases, printable(op.name));
    if (!op.why.empty())
      out << llvm::formatv(row, "", "", "  " + printable(op.why));
  }
  out << "every op has semantics in " << missing.completeCases << " of "
      << countOf(missing.cases, "case") << '\n';
  if (!missing.unread.empty())
    out << countOf(missing.unread.size(), "more case")
        << " cannot be read, as here: " << printable(missing.unread.front()) << '\n';
}

llvm::Expected<ExitStatus> listMissingOps(const OpsFlags &flags, const ContextFactory &contexts,
                                          const Semantics &semantics) {
  llvm::Expected<CaseReader> reader =
      CaseReader::create(flags.normalizer, flags.input.applyLimits());
  if (!reader)
    return reader.takeError();
  llvm::Expected<MissingOps> missing = MissingOps::find(flags.paths, *reader, contexts, semantics,
                                                        {.indexWidth = flags.indexWidth.bits()});
  if (!missing)
    return missing.takeError();
  if (flags.json)
    printJson(llvm::outs(), toJson(*missing));
  else
    printTable(llvm::outs(), *missing);
  return ExitStatus::Passed;
}

} // namespace

llvm::Expected<ExitStatus> opsCommand(const CommandLine &commandLine, Extensions &extensions) {
  OpsFlags flags;
  commandLine.parse(opsExamples);
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions, &flags.normalizer);
  if (!contexts)
    return contexts.takeError();
  if (!flags.paths.empty())
    return listMissingOps(flags, *contexts, extensions.semantics);
  llvm::Expected<Generator> generator =
      Generator::create({.dialects = {}, .extensions = extensions.generators});
  if (!generator)
    return generator.takeError();

  SupportByOp ops;
  for (const llvm::StringRef name : extensions.semantics.opNames())
    ops[name].interpreted = true;
  for (const llvm::StringRef name : generator->opNames())
    ops[name].generated = true;

  if (flags.json)
    printJson(llvm::outs(), toJson(ops));
  else
    printTable(llvm::outs(), ops);
  return ExitStatus::Passed;
}

} // namespace assay
