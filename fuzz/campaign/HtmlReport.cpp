#include "fuzz/campaign/CampaignReport.h"
#include "harness/report/Formatting.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using llvm::formatv;
using llvm::raw_ostream;

constexpr llvm::StringLiteral head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em }
h1, h3, p, li, td { overflow-wrap: anywhere }
h2::first-letter { text-transform: uppercase }
h2 { font-size: 1.15em; margin-bottom: .3em }
pre { border: 1px solid #8886; padding: .5em; overflow-x: auto }
pre > * { display: block; min-width: fit-content; text-decoration: none }
del { background: #f443 } ins { background: #2b53 }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(14em, 1fr)); gap: 1em }
figure { margin: 0 } svg text { fill: currentColor; font-size: 12px }
td, th { padding: 0 1.5em 0 0; text-align: left } td + td, th + th { text-align: right }
.index { margin-bottom: 1.5em } .index td { padding-top: .5em; vertical-align: top }
.index td + td { white-space: nowrap } .index code { display: block; user-select: all }
summary { cursor: pointer; margin-top: .8em }
</style>
)";

void printPlot(raw_ostream &out, llvm::StringRef title, llvm::ArrayRef<CampaignProgress> timeline,
               llvm::function_ref<uint64_t(const CampaignProgress &)> valueOf) {
  constexpr double width = 240;
  constexpr double height = 110;
  const uint64_t top = std::ranges::max(llvm::map_range(timeline, valueOf));
  const double end = timeline.back().seconds;
  out << formatv("<figure><figcaption>{0}: {1:N}</figcaption>"
                 "<svg viewBox='-2 -4 244 132' role='img' aria-label='{0} over time'>"
                 "<path d='M0 0V110H240' fill='none' stroke='#888'/>"
                 "<text y='125'>0</text><text x='240' y='125' text-anchor='end'>{2:F1} s</text>"
                 "<polyline fill='none' stroke='#38d' stroke-width='2' points='",
                 title, valueOf(timeline.back()), end);
  for (const CampaignProgress &point : timeline)
    out << formatv("{0:F1},{1:F1} ", width * point.seconds / end,
                   height - height * valueOf(point) / std::max<uint64_t>(top, 1));
  out << "'/></svg></figure>\n";
}

void printPlots(raw_ostream &out, llvm::ArrayRef<CampaignProgress> timeline) {
  out << "<div class='plots'>\n";
  printPlot(out, "Modules", timeline, std::mem_fn(&CampaignProgress::modules));
  printPlot(out, "Features", timeline, std::mem_fn(&CampaignProgress::features));
  if (timeline.back().patterns != 0)
    printPlot(out, "Patterns", timeline, std::mem_fn(&CampaignProgress::patterns));
  printPlot(out, "Findings", timeline, std::mem_fn(&CampaignProgress::findings));
  out << "</div>\n";
}

std::string anchorOf(const StoredFinding &finding) {
  return formatv("finding-{0:x-}", llvm::xxh3_64bits(finding.signature));
}

void printIndex(raw_ostream &out, const CampaignResult &result) {
  if (result.findings.empty() && result.conditionalFindings.empty())
    return;
  out << "<table class='index'><tr><th>Finding<th>Hits<th>Ops\n";
  for (const StoredFinding &finding :
       llvm::concat<const StoredFinding>(result.findings, result.conditionalFindings))
    out << formatv("<tr><td><a href='#{0}'>{1}</a><code>{2}</code><td>{3:N}<td>{4:N}\n",
                   anchorOf(finding), markupText(finding.signature),
                   markupText(replayCommandOf(finding)), finding.hits, finding.ops);
  out << "</table>\n";
}

void printFinding(raw_ostream &out, const StoredFinding &finding) {
  out << formatv("<h3 id='{5}'>{0}</h3>\n<p>{1}<br>{4}<code>{2}</code> ({3})</p>\n<pre>",
                 markupText(finding.signature), markupText(finding.reason),
                 markupText(finding.file.path), countOf(finding.ops, "op"),
                 finding.elements.empty() ? "" : markupText(finding.elements) + "<br>",
                 anchorOf(finding));
  constexpr std::array<llvm::StringLiteral, 3> tags = {"span", "del", "ins"};
  constexpr llvm::StringLiteral signs = " -+";
  // A crash or a hang leaves nothing to compare with.
  for (const DiffLine &line :
       diffLines(finding.before, finding.after.empty() ? finding.before : finding.after)) {
    const auto kind = llvm::to_underlying(line.kind);
    out << formatv("<{0}>{1} {2}</{0}>", tags[kind], signs[kind], markupText(line.text));
  }
  out << "</pre>\n";
  if (!finding.unreducedPath.empty())
    out << "<p>Before its reduction: <code>" << markupText(finding.unreducedPath)
        << "</code></p>\n";
}

void printCoverage(raw_ostream &out, const CampaignResult &result) {
  if (!result.patterns.empty()) {
    out << "<details><summary>Patterns</summary><table><tr><th>Pattern<th>Times fired\n";
    for (const auto &[name, count] : result.patterns)
      out << formatv("<tr><td>{0}<td>{1:N}\n", markupText(name), count);
    out << "</table></details>\n";
  }
  out << "<details><summary>Ops</summary>"
         "<table><tr><th>Op<th>Modules that had it<th>Modules in which the pass removed or "
         "replaced it\n";
  for (const OpCoverage &op : result.ops)
    out << formatv("<tr><td>{0}<td>{1:N}<td>{2:N}\n", markupText(op.name), op.modules,
                   op.rewritten);
  out << "</table></details>\n";
}

} // namespace

std::string toHtml(const CampaignResult &result) {
  std::string page;
  llvm::raw_string_ostream out(page);
  out << head
      << formatv("<title>Assay: {0}</title>\n<h1><code>{1}</code>: {0}</h1>\n<p>{2}</p>\n",
                 markupText(headlineOf(result)), markupText(result.transform),
                 markupText(toolVersions()));
  printIndex(out, result);
  printPlots(out, result.timeline);
  for (const Section &section : summarize(result)) {
    out << "<h2>" << markupText(section.title) << "</h2>\n<ul>";
    for (const std::string &line : section.lines)
      out << "<li>" << markupText(line) << '\n';
    out << "</ul>\n";
  }
  printCoverage(out, result);
  if (!result.findings.empty())
    out << "<h2>Findings</h2>\n<p>Each finding shows the IR just before and after the step that "
           "causes the failure.</p>\n";
  for (const StoredFinding &finding : result.findings)
    printFinding(out, finding);
  if (!result.conditionalFindings.empty())
    out << "<h2>Conditional findings</h2>\n<p>In each, the sides differ only in runs that break an "
           "assumption. If the pass may rely on it, grant it with <code>--assume</code>.</p>\n";
  for (const StoredFinding &finding : result.conditionalFindings)
    printFinding(out, finding);
  for (const InternalFault &fault : result.faults)
    out << formatv("<h2>Assay's own fault</h2>\n<p>{0}<br><code>{1}</code></p>\n",
                   markupText(fault.description), markupText(fault.path));
  out << "</html>\n";
  return page;
}

std::vector<DiffLine> diffLines(llvm::StringRef before, llvm::StringRef after) {
  llvm::SmallVector<llvm::StringRef> oldLines;
  llvm::SmallVector<llvm::StringRef> newLines;
  before.split(oldLines, '\n', -1, /*KeepEmpty=*/false);
  after.split(newLines, '\n', -1, /*KeepEmpty=*/false);
  // `kept[i][j]` is the length of the longest common subsequence from lines `i` and `j` on.
  std::vector kept(oldLines.size() + 1, std::vector<unsigned>(newLines.size() + 1));
  for (size_t i = oldLines.size(); i-- > 0;)
    for (size_t j = newLines.size(); j-- > 0;)
      kept[i][j] = oldLines[i] == newLines[j] ? kept[i + 1][j + 1] + 1
                                              : std::max(kept[i + 1][j], kept[i][j + 1]);

  using enum DiffLine::Kind;
  std::vector<DiffLine> lines;
  for (size_t i = 0, j = 0; i < oldLines.size() || j < newLines.size();) {
    const bool hasBoth = i < oldLines.size() && j < newLines.size();
    if (hasBoth && oldLines[i] == newLines[j]) {
      lines.push_back({Kept, oldLines[i++]});
      ++j;
    } else if (hasBoth ? kept[i + 1][j] >= kept[i][j + 1] : i < oldLines.size()) {
      lines.push_back({Removed, oldLines[i++]});
    } else {
      lines.push_back({Added, newLines[j++]});
    }
  }
  return lines;
}

} // namespace assay
