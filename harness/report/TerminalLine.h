#pragma once

#include "llvm/Support/raw_ostream.h"

namespace assay {

/// A progress line that is redrawn in place. Prints nothing unless the stream is a terminal.
class TerminalLine {
public:
  explicit TerminalLine(llvm::raw_ostream &out) : out(out) {}
  TerminalLine(const TerminalLine &) = delete;
  ~TerminalLine() { draw(""); }

  void draw(llvm::StringRef text) {
    // A terminal without colours may not know the code that erases a line either.
    if (out.has_colors())
      out << '\r' << text << "\x1b[K";
  }

private:
  llvm::raw_ostream &out;
};

} // namespace assay
