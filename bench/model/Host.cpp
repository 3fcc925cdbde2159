#include "bench/model/Host.h"

#include "bench/proofs/Mutation.h"
#include "tests/native/Names.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/InterleavedRange.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay::bench {
namespace {

using core::BoundaryType;
using core::ScalarType;
using llvm::APInt;
using native::Cells;
using native::Descriptor;
using native::Executable;
using native::Words;

Descriptor flatView(Cells cells, int64_t length) {
  return {.cells = cells, .sizes = {length}, .strides = {1}};
}

/// The position of each element in its buffer. Empty if the sizes are absurd, as a fault leaves
/// them.
llvm::SmallVector<int64_t> positionsOf(const Descriptor &view) {
  constexpr int64_t mostElements = 4096;
  llvm::SmallVector<int64_t> positions = {view.offset};
  for (const auto [size, stride] : llvm::zip_equal(view.sizes, view.strides)) {
    if (size < 0 || size > mostElements || size * std::ssize(positions) > mostElements)
      return {};
    for (const int64_t outer : std::exchange(positions, {}))
      for (const int64_t index : llvm::seq(size))
        positions.push_back(outer + index * stride);
  }
  return positions;
}

class Host {
public:
  Host(const core::Program &contract, Binary binary, uint64_t seed)
      : contract(contract), binary(binary), entries(findEntries(contract)), random(seed),
        exitRate(drawFrom(std::array{0U, 25U, 100U}, random)),
        usualSize(drawFrom(std::array{0, 1, 2, 3, 4, 4, 5, 8}, random)) {}

  Transcript run() &&;

private:
  // Each of these returns whether the program goes on.
  bool callEntry();
  bool call(llvm::StringRef symbol, Words &words);
  bool playExternal(core::FunctionId id, uint64_t *words);

  bool chance(unsigned percent) { return random() % 100 < percent; }
  APInt drawScalar(ScalarType type, unsigned cornerRate);
  Cells drawBuffer(ScalarType element, int64_t length);
  Descriptor drawLayout(mlir::ShapedType type);
  /// Appends a value. A memref that must overlap nothing goes to `exclusive`.
  void supply(Words &words, BoundaryType type, mlir::DictionaryAttr promises,
              std::vector<Descriptor> &exclusive);
  void scribble();

  void note(ScalarType type, const APInt &bits);
  void note(const Descriptor &view);
  /// Returns the memrefs among the values.
  std::vector<Descriptor> noteValues(const uint64_t *words, llvm::ArrayRef<BoundaryType> types);
  /// The host keeps each memref that it is shown.
  void observe(const llvm::Twine &event, const uint64_t *words, llvm::ArrayRef<BoundaryType> types);

  const core::Program &contract;
  Binary binary;
  std::vector<core::FunctionId> entries;
  Random random;
  /// The percentage of external calls that end the program.
  unsigned exitRate;
  int64_t usualSize;
  /// The memory that the host may read and write.
  std::vector<Descriptor> reachable;
  /// The buffers that a memref argument may be a view of, each as a flat view.
  std::vector<Descriptor> buffers;
  bool mayCallBack = false;
  Transcript transcript;
  llvm::raw_string_ostream out{transcript.text};
};

Transcript Host::run() && {
  binary.executable.reset();
  for (const core::Symbol &symbol : contract.symbols) {
    if (!symbol.isPublic || symbol.kind != core::Symbol::Kind::Global)
      continue;
    const core::Global &global = contract.globals[symbol.id];
    if (!global.isMutable || mlir::isa_and_present<mlir::TensorType>(global.declaredType))
      continue;
    reachable.push_back(flatView(
        {binary.executable.addressOf(native::globalSymbol(symbol.name)), global.type.element()},
        global.length().value_or(1)));
    if (mlir::isa_and_present<mlir::MemRefType>(global.declaredType))
      buffers.push_back(reachable.back());
  }
  Words none;
  bool goesOn = call(native::startUpSymbol, none);
  mayCallBack = true;
  for (uint64_t calls = 1 + random() % 3; goesOn && calls > 0 && !entries.empty(); --calls) {
    scribble();
    goesOn = callEntry();
  }
  return std::move(transcript);
}

bool Host::callEntry() {
  const core::Function &entry = contract.functions[drawFrom(entries, random)];
  auto op = mlir::cast<mlir::FunctionOpInterface>(entry.op);
  Words words;
  std::vector<Descriptor> exclusive;
  for (const auto [position, type] : llvm::enumerate(entry.signature->arguments))
    supply(words, type, op.getArgAttrDict(position), exclusive);
  out << "the host calls " << entry.name << ':';
  noteValues(words.data(), entry.signature->arguments);
  out << '\n';
  if (!call(native::functionSymbol(binary.program.findSymbol(entry.name)->id), words))
    return false;
  llvm::append_range(reachable, exclusive);
  observe(entry.name + " returns", words.data(), entry.signature->results);
  return true;
}

bool Host::call(llvm::StringRef symbol, Words &words) {
  const auto onExternal = [&](core::FunctionId id, uint64_t *passed) {
    return playExternal(id, passed);
  };
  const auto onPrint = [&](llvm::StringRef text, const Value *number) {
    out << "a print of ";
    out.write_escaped(text);
    if (number)
      note(number->type, number->bits);
    out << '\n';
    return true;
  };
  const Executable::Exit exit = binary.executable.call(symbol, words, onExternal, onPrint);
  if (exit == Executable::Exit::Trapped)
    out << "an assertion fails\n";
  if (exit == Executable::Exit::Undefined) {
    out << "a bad divisor or index\n";
    transcript.isUndefined = true;
  }
  return exit == Executable::Exit::Returned;
}

bool Host::playExternal(core::FunctionId id, uint64_t *words) {
  const std::string &name = binary.program.functions[id].name;
  const core::Function &external = contract.functions[contract.findSymbol(name)->id];
  observe("a call of " + name, words, external.signature->arguments);
  if (mayCallBack && !entries.empty() && chance(25)) {
    const llvm::SaveAndRestore once(mayCallBack, false);
    if (!callEntry())
      return false;
  }
  if (mayCallBack && chance(exitRate)) {
    out << name << " exits\n";
    return false;
  }
  scribble();
  auto op = mlir::cast<mlir::FunctionOpInterface>(external.op);
  Words results;
  for (const auto [position, type] : llvm::enumerate(external.signature->results))
    supply(results, type, op.getResultAttrDict(position), reachable);
  llvm::copy(results, words);
  return true;
}

APInt Host::drawScalar(ScalarType type, unsigned cornerRate) {
  const unsigned width = type.width();
  const bool isCorner = chance(cornerRate);
  if (type.isFloat()) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::array corners = {0.0, -0.0, 1.0, -1.0, 1e30, infinity, -infinity, std::nan("")};
    return type.nearestFloat(isCorner ? drawFrom(corners, random)
                                      : static_cast<double>(random() % 400) / 8 - 20);
  }
  if (isCorner)
    return drawFrom(std::array{APInt::getZero(width), APInt::getZero(width), APInt(width, 1),
                               APInt::getAllOnes(width), APInt::getSignedMinValue(width),
                               APInt::getSignedMaxValue(width)},
                    random);
  const std::array<uint64_t, 2> bits = {random(), random()};
  return (chance(50) ? APInt(128, bits[0] % 16) : APInt(128, bits)).zextOrTrunc(width);
}

Cells Host::drawBuffer(ScalarType element, int64_t length) {
  const Cells cells{binary.executable.allocate(Cells::bytesFor(element, length)), element};
  for (const int64_t position : llvm::seq(length))
    cells.store(position, drawScalar(element, /*cornerRate=*/10));
  return cells;
}

/// Dynamic strides are those of row-major order.
Descriptor Host::drawLayout(mlir::ShapedType type) {
  Descriptor view{.cells = {}, .sizes = llvm::to_vector(type.getShape()), .strides = {}};
  for (int64_t &size : view.sizes)
    if (mlir::ShapedType::isDynamic(size))
      size = chance(80) ? usualSize : static_cast<int64_t>(random() % 5);
  view.strides.assign(view.sizes.size(), mlir::ShapedType::kDynamic);
  if (auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
      memref && !memref.getLayout().isIdentity())
    std::tie(view.strides, view.offset) = memref.getStridesAndOffset();
  if (mlir::ShapedType::isDynamic(view.offset))
    view.offset = static_cast<int64_t>(random() % 3);
  int64_t span = 1;
  for (auto [size, stride] : llvm::reverse(llvm::zip_equal(view.sizes, view.strides))) {
    if (mlir::ShapedType::isDynamic(stride))
      stride = span;
    span = stride * size;
  }
  return view;
}

void Host::supply(Words &words, BoundaryType type, mlir::DictionaryAttr promises,
                  std::vector<Descriptor> &exclusive) {
  using mlir::LLVM::LLVMDialect;
  const auto promise = [&](llvm::StringRef name) {
    return promises ? promises.get(name) : nullptr;
  };
  const ScalarType element = type.scalar.element();
  const mlir::ShapedType shape = type.shape();
  if (!shape || mlir::isa<mlir::VectorType>(shape)) {
    for (int64_t lanes = shape ? shape.getNumElements() : 1; lanes > 0; --lanes) {
      APInt bits = drawScalar(element, /*cornerRate=*/40);
      if (const auto range = mlir::cast_if_present<mlir::LLVM::ConstantRangeAttr>(
              promise(LLVMDialect::getRangeAttrName())))
        bits = range.getLower() + bits.urem(range.getUpper() - range.getLower());
      native::appendScalar(words, bits);
    }
    return;
  }

  Descriptor view = drawLayout(shape);
  const llvm::SmallVector<int64_t> positions = positionsOf(view);
  const int64_t length = positions.empty() ? 0 : *llvm::max_element(positions) + 1;
  const auto roomy = llvm::filter_to_vector(buffers, [&](const Descriptor &buffer) {
    return buffer.cells.type == element && buffer.sizes.front() >= length;
  });
  if (!type.isMemRef() || promise(LLVMDialect::getNoAliasAttrName())) {
    view.cells = drawBuffer(element, length);
    if (type.isMemRef())
      exclusive.push_back(flatView(view.cells, length));
  } else if (!roomy.empty() && chance(50)) {
    const Descriptor buffer = drawFrom(roomy, random);
    const uint64_t shift = chance(50) ? 0 : random() % (buffer.sizes.front() - length + 1);
    view.cells = buffer.cells.from(static_cast<int64_t>(shift));
  } else {
    // The slack lets a later argument overlap this one in part.
    constexpr int64_t slack = 2;
    view.cells = drawBuffer(element, length + slack);
    buffers.push_back(flatView(view.cells, length + slack));
    reachable.push_back(buffers.back());
  }
  view.appendTo(words);
}

void Host::scribble() {
  for (const Descriptor &view : reachable)
    if (chance(50))
      for (const int64_t position : positionsOf(view))
        view.cells.store(position, drawScalar(view.cells.type, /*cornerRate=*/10));
}

void Host::note(ScalarType type, const APInt &bits) {
  out << ' ' << (type.isNaN(bits) ? "nan" : llvm::toString(bits, 16, /*Signed=*/false));
}

void Host::note(const Descriptor &view) {
  out << ' ' << llvm::interleaved(view.sizes, "x") << '[';
  for (const int64_t position : positionsOf(view))
    note(view.cells.type, view.cells.load(position));
  out << " ]";
}

std::vector<Descriptor> Host::noteValues(const uint64_t *words,
                                         llvm::ArrayRef<BoundaryType> types) {
  std::vector<Descriptor> memrefs;
  for (const BoundaryType type : types) {
    const ScalarType element = type.scalar.element();
    const mlir::ShapedType shape = type.shape();
    if (!shape || mlir::isa<mlir::VectorType>(shape)) {
      for (int64_t lanes = shape ? shape.getNumElements() : 1; lanes > 0; --lanes)
        note(element, native::readScalar(words, element));
      continue;
    }
    const Descriptor view = Descriptor::read(words, element, shape.getRank());
    note(view);
    if (type.isMemRef())
      memrefs.push_back(view);
  }
  return memrefs;
}

void Host::observe(const llvm::Twine &event, const uint64_t *words,
                   llvm::ArrayRef<BoundaryType> types) {
  out << event << ':';
  llvm::append_range(reachable, noteValues(words, types));
  out << "; memory:";
  for (const Descriptor &view : reachable)
    note(view);
  out << '\n';
}

} // namespace

std::vector<core::FunctionId> findEntries(const core::Program &program) {
  std::vector<core::FunctionId> entries;
  for (const core::Symbol &symbol : program.symbols)
    if (symbol.isPublic && symbol.kind == core::Symbol::Kind::Function &&
        !program.functions[symbol.id].isExternal && program.functions[symbol.id].signature)
      entries.push_back(symbol.id);
  return entries;
}

Transcript runHost(const core::Program &contract, Binary binary, uint64_t seed) {
  return Host(contract, binary, seed).run();
}

} // namespace assay::bench
