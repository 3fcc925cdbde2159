#include "fuzz/generate/Generator.h"
#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"

#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace assay {
namespace {

namespace json = llvm::json;

constexpr llvm::StringLiteral opsExamples = "  assay ops | grep '^scf'\n"
                                            "  assay ops --load-semantics-plugin=MyOps.so --json\n";

struct OpsFlags {
  SemanticsPluginFlag plugins;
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

} // namespace

llvm::Expected<ExitStatus> opsCommand(const CommandLine &commandLine, Extensions &extensions) {
  OpsFlags flags;
  commandLine.parse(opsExamples);
  if (llvm::Error error = flags.plugins.load(extensions))
    return error;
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
