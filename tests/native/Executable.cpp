#include "tests/native/Executable.h"

#include "tests/native/Names.h"
#include "tests/native/Thunks.h"

#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/ExecutionEngine/OptUtils.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"

#include <csetjmp>

// From compiler-rt. Only their addresses are taken.
extern "C" void truncateFloatToBFloat() asm("__truncsfbf2");
extern "C" void truncateDoubleToBFloat() asm("__truncdfbf2");

namespace assay::native {
namespace {

constexpr llvm::StringLiteral externalHook = "assay.external";

std::string thunkSymbol(llvm::StringRef entrySymbol) { return entrySymbol.str() + ".thunk"; }

struct ActiveCall {
  Executable &executable;
  Executable::ExternalHandler onExternal;
  Executable::PrintHandler onPrint;
  /// Native frames have nothing to destroy, so they can be left by a jump.
  std::jmp_buf exit;
};

thread_local ActiveCall *active = nullptr;

[[noreturn]] void leave(Executable::Exit exit) {
  std::longjmp(active->exit, static_cast<int>(exit));
}

void printText(const char *text) {
  if (*text != '\0' && !active->onPrint(text, nullptr))
    leave(Executable::Exit::Abandoned);
}

template <typename Integer>
Value integerToken(Integer integer) {
  constexpr unsigned width = 65;
  return {core::ScalarType::integer(width), llvm::APInt(width, integer, std::is_signed_v<Integer>)};
}

Value singleToken(float number) {
  return {core::ScalarType::floating(core::FloatFormat::Single), llvm::APInt::floatToBits(number)};
}

Value doubleToken(double number) {
  return {core::ScalarType::floating(core::FloatFormat::Double), llvm::APInt::doubleToBits(number)};
}

/// The runtime gets the bits of a 16-bit float, and shows it as an `f32`.
template <const llvm::fltSemantics &(*format)()>
Value shortFloatToken(uint16_t bits) {
  return singleToken(llvm::APFloat(format(), llvm::APInt(16, bits)).convertToFloat());
}

template <typename Number, Value (*tokenOf)(Number)>
void printNumber(Number number) {
  // The token must be destroyed before the jump.
  const bool goesOn = [&] {
    const Value token = tokenOf(number);
    return active->onPrint("", &token);
  }();
  if (!goesOn)
    leave(Executable::Exit::Abandoned);
}

llvm::orc::SymbolMap runtimeSymbols(llvm::orc::MangleAndInterner intern) {
  llvm::orc::SymbolMap symbols;
  const auto define = [&](llvm::StringRef name, auto *function) {
    symbols[intern(name)] = {llvm::orc::ExecutorAddr::fromPtr(function),
                             llvm::JITSymbolFlags::Exported};
  };
  define(
      externalHook, +[](uint64_t function, uint64_t *words) {
        if (!active->onExternal(function, words))
          leave(Executable::Exit::Abandoned);
      });
  // Only the lowest bit of an `i1` is defined.
  define(
      requireSymbol, +[](uint8_t holds) {
        if (holds % 2 == 0)
          leave(Executable::Exit::Undefined);
      });
  // A failed `cf.assert` prints its message and aborts.
  define("puts", +[](const char *) {});
  define("abort", +[] { leave(Executable::Exit::Trapped); });
  define("malloc", +[](uint64_t bytes) { return active->executable.allocate(bytes); });
  define(
      "calloc", +[](uint64_t count, uint64_t bytes) {
        return std::memset(active->executable.allocate(count * bytes), 0, count * bytes);
      });
  define("free", +[](void *) {});
  define("printI64", &printNumber<int64_t, integerToken>);
  define("printU64", &printNumber<uint64_t, integerToken>);
  define("printF16", &printNumber<uint16_t, shortFloatToken<llvm::APFloat::IEEEhalf>>);
  define("printBF16", &printNumber<uint16_t, shortFloatToken<llvm::APFloat::BFloat>>);
  define("printF32", &printNumber<float, singleToken>);
  define("printF64", &printNumber<double, doubleToken>);
  define("printString", &printText);
  define("printOpen", +[] { printText("( "); });
  define("printClose", +[] { printText(" )"); });
  define("printComma", +[] { printText(", "); });
  define("printNewline", +[] { printText("\n"); });
  define("memrefCopy", &memrefCopy);
  define("__truncsfbf2", &truncateFloatToBFloat);
  define("__truncdfbf2", &truncateDoubleToBFloat);
  return symbols;
}

/// For the architecture's baseline, so that a seed gives the same code on every machine.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>> createTargetMachine(Build build) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  return llvm::orc::JITTargetMachineBuilder(llvm::Triple(llvm::sys::getProcessTriple()))
      .setCodeGenOptLevel(build == Build::Optimized ? llvm::CodeGenOptLevel::Aggressive
                                                    : llvm::CodeGenOptLevel::None)
      .createTargetMachine();
}

/// Thunks take the place of the engine's wrappers and of those for `llvm.emit_c_interface`.
void eraseWrappers(llvm::Module &module, const core::Program &program) {
  for (const auto [id, function] : llvm::enumerate(program.functions))
    if (function.isExternal)
      module.getFunction(functionSymbol(id))->deleteBody();
  const auto wrappers =
      llvm::filter_to_vector(llvm::make_pointer_range(module), [](llvm::Function *function) {
        return function->getName().starts_with("_mlir_");
      });
  for (llvm::Function *wrapper : wrappers)
    wrapper->dropAllReferences();
  for (llvm::Function *wrapper : wrappers)
    wrapper->eraseFromParent();
}

} // namespace

Executable::Executable() = default;
Executable::~Executable() = default;

llvm::Expected<std::unique_ptr<Executable>>
Executable::compile(mlir::ModuleOp lowered, const core::Program &program,
                    llvm::ArrayRef<std::string> entrySymbols, Build build) {
  std::unique_ptr<Executable> executable(new Executable);
  executable->freshByte = build == Build::Checked ? 0x5b : 0;
  for (const std::string &symbol : entrySymbols)
    executable->entries.try_emplace(symbol);
  llvm::Expected<std::unique_ptr<llvm::TargetMachine>> machine = createTargetMachine(build);
  if (!machine)
    return machine.takeError();

  // Translation works sizes out before the engine tells it the target's layout.
  lowered->setAttr("llvm.data_layout",
                   mlir::StringAttr::get(lowered.getContext(),
                                         (*machine)->createDataLayout().getStringRepresentation()));

  llvm::TargetMachine *target = machine->get();
  const auto connect = [&](llvm::Module *module) -> llvm::Error {
    eraseWrappers(*module, program);
    executable->exposeGlobals(*module);
    for (const std::string &symbol : entrySymbols)
      module->getFunction(symbol)->setLinkage(llvm::GlobalValue::ExternalLinkage);
    // The optimizer sees neither the callers of the module nor the bodies of external functions.
    if (build == Build::Optimized)
      if (llvm::Error error = mlir::makeOptimizingTransformer(3, 0, target)(module))
        return error;
    executable->connect(*module, program);
    return llvm::Error::success();
  };
  mlir::ExecutionEngineOptions options;
  options.transformer = connect;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  if (llvm::Error error = mlir::ExecutionEngine::create(lowered, options, std::move(*machine))
                              .moveInto(executable->engine))
    return error;
  executable->engine->registerSymbols(runtimeSymbols);
  if (llvm::Error error = executable->findSymbols())
    return error;
  return executable;
}

void Executable::connect(llvm::Module &module, const core::Program &program) {
  // The optimizer removes the declarations that nothing calls.
  for (const auto [id, function] : llvm::enumerate(program.functions))
    if (llvm::Function *declaration = module.getFunction(functionSymbol(id));
        declaration && function.isExternal)
      defineByHook(*declaration, externalHook, id);
  for (auto &[symbol, entry] : entries)
    entry.wordCount = addCallThunk(*module.getFunction(symbol), thunkSymbol(symbol));
}

void Executable::exposeGlobals(llvm::Module &module) {
  for (llvm::GlobalVariable &variable : module.globals()) {
    if (!variable.hasInitializer())
      variable.setInitializer(llvm::Constant::getNullValue(variable.getValueType()));
    variable.setLinkage(llvm::GlobalValue::ExternalLinkage);
    Global &global = globals[variable.getName()];
    global.isConstant = variable.isConstant();
    global.firstBytes.resize(module.getDataLayout().getTypeAllocSize(variable.getValueType()));
  }
}

llvm::Error Executable::findSymbols() {
  for (auto &[symbol, entry] : entries) {
    llvm::Expected<void *> address = engine->lookup(thunkSymbol(symbol));
    if (!address)
      return address.takeError();
    entry.thunk = reinterpret_cast<decltype(entry.thunk)>(*address);
  }
  for (auto &[symbol, global] : globals) {
    llvm::Expected<void *> address = engine->lookup(symbol);
    if (!address)
      return address.takeError();
    global.address = static_cast<char *>(*address);
    std::copy_n(global.address, global.firstBytes.size(), global.firstBytes.begin());
  }
  return llvm::Error::success();
}

void Executable::reset() {
  heap.Reset();
  for (const auto &[symbol, global] : globals)
    if (!global.isConstant)
      llvm::copy(global.firstBytes, global.address);
}

char *Executable::allocate(uint64_t bytes) {
  // One more byte keeps empty objects apart.
  void *memory = heap.Allocate(bytes + 1, alignof(std::max_align_t));
  return static_cast<char *>(std::memset(memory, freshByte, bytes));
}

Executable::Exit Executable::call(llvm::StringRef entrySymbol, Words &words,
                                  ExternalHandler onExternal, PrintHandler onPrint) {
  const Entry &entry = entries.at(entrySymbol);
  words.resize(entry.wordCount);
  ActiveCall call{*this, onExternal, onPrint, {}};
  const llvm::SaveAndRestore nesting(active, &call);
  switch (setjmp(call.exit)) {
  case static_cast<int>(Exit::Returned):
    entry.thunk(words.data());
    return Exit::Returned;
  case static_cast<int>(Exit::Trapped):
    return Exit::Trapped;
  case static_cast<int>(Exit::Undefined):
    return Exit::Undefined;
  default:
    return Exit::Abandoned;
  }
}

} // namespace assay::native
