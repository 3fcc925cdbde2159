#include "triage/bugreport/NumberPrinter.h"

#include "interpreter/scenario/ScenarioPrinter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

namespace arith = mlir::arith;
namespace func = mlir::func;
namespace memref = mlir::memref;

void NumberPrinter::call(llvm::StringRef function, mlir::ValueRange arguments,
                         mlir::Location location) {
  if (!module.lookupSymbol(function)) {
    auto atEnd = mlir::OpBuilder::atBlockEnd(module.getBody());
    func::FuncOp::create(atEnd, builder.getLoc(), function,
                         builder.getFunctionType(arguments.getTypes(), {}))
        .setPrivate();
  }
  func::CallOp::create(builder, location, function, mlir::TypeRange(), arguments);
}

void NumberPrinter::printScalar(mlir::Value value, std::string name) {
  constexpr unsigned wordBits = 64;
  const mlir::Type type = value.getType();
  if (type.isFloat()) {
    name = llvm::formatv("the bits of {0} ({1})", name, type);
    value = arith::BitcastOp::create(builder, builder.getIntegerType(type.getIntOrFloatBitWidth()),
                                     value);
  } else if (!type.isSignlessIntOrIndex()) {
    return;
  }

  const unsigned width = type.isIndex() ? wordBits : type.getIntOrFloatBitWidth();
  const bool isSigned = !type.isFloat() && width > 1 && width <= wordBits;
  for (unsigned low = 0; low < width; low += wordBits) {
    const std::string label =
        width > wordBits ? llvm::formatv("{0}, from bit {1}", name, low) : name;
    if (!only.empty() && label != only)
      continue;
    mlir::Value part = value;
    if (low != 0)
      part = arith::ShRUIOp::create(builder, part,
                                    arith::ConstantIntOp::create(builder, part.getType(), low));
    // As an `index`, which a pass that converts integer types leaves alone.
    if (!isSigned)
      part = arith::IndexCastUIOp::create(builder, builder.getIndexType(), part);
    else if (!type.isIndex())
      part = arith::IndexCastOp::create(builder, builder.getIndexType(), part);
    call(isSigned ? printSigned : printUnsigned, part,
         mlir::NameLoc::get(builder.getStringAttr(label)));
    call("printNewline", {}, builder.getLoc());
  }
}

void NumberPrinter::print(mlir::Value value, const llvm::Twine &name,
                          llvm::ArrayRef<int64_t> sizes) {
  const auto type = mlir::dyn_cast<mlir::ShapedType>(value.getType());
  if (!type)
    return printScalar(value, name.str());
  if (!type.hasRank())
    return;
  const bool isBuffer = mlir::isa<mlir::MemRefType>(type);
  for (const unsigned dimension : llvm::seq<unsigned>(type.getRank()))
    if (type.isDynamicDim(dimension))
      printScalar(isBuffer ? memref::DimOp::create(builder, value, dimension).getResult()
                           : mlir::tensor::DimOp::create(builder, value, dimension).getResult(),
                  ("size " + llvm::Twine(dimension) + " of " + name).str());
  if (type.hasStaticShape())
    sizes = type.getShape();
  else if (sizes.empty())
    return;

  const int64_t count =
      std::min(core::countElements(sizes).value_or(0), Materializer::mostElements);
  for (const int64_t position : llvm::seq(count)) {
    const llvm::SmallVector<int64_t> at =
        sizes.empty() ? llvm::SmallVector<int64_t>()
                      : mlir::delinearize(position, core::rowMajorStrides(sizes));
    mlir::Value element;
    if (mlir::isa<mlir::VectorType>(type))
      element = mlir::vector::ExtractOp::create(builder, value, at);
    else if (isBuffer)
      element = memref::LoadOp::create(builder, value, values.indicesOf(position, sizes));
    else
      element = mlir::tensor::ExtractOp::create(builder, value, values.indicesOf(position, sizes));
    printScalar(element, at.empty() ? name.str()
                                    : llvm::formatv("element [{0}] of {1}",
                                                    llvm::iterator_range(at), name.str()));
  }
}

void NumberPrinter::printCallOf(func::FuncOp function) {
  const std::string name = spellName(function.getName());
  printScalar(arith::ConstantIndexOp::create(builder, ++externals),
              "the mark of a call of " + name);
  for (const mlir::BlockArgument argument : function.getArguments())
    print(argument, llvm::formatv("argument {0} of a call of {1}", argument.getArgNumber(), name));
}

mlir::Value NumberPrinter::countCall(llvm::StringRef function) {
  const mlir::Type index = builder.getIndexType();
  const std::string name = ("calls_of_" + function).str();
  auto atStart = mlir::OpBuilder::atBlockBegin(module.getBody());
  memref::GlobalOp::create(atStart, builder.getLoc(), name, builder.getStringAttr("private"),
                           mlir::MemRefType::get({}, index),
                           builder.getZeroAttr(mlir::RankedTensorType::get({}, index)),
                           /*constant=*/false, /*alignment=*/nullptr);
  const mlir::Value cell = values.global(name);
  const mlir::Value count = memref::LoadOp::create(builder, cell, mlir::ValueRange());
  memref::StoreOp::create(
      builder, arith::AddIOp::create(builder, count, arith::ConstantIndexOp::create(builder, 1)),
      cell);
  return count;
}

// Only what is built here has no location.
void NumberPrinter::eraseUnused() {
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>([](mlir::Operation *op) {
    if (mlir::isa<mlir::UnknownLoc>(op->getLoc()) && mlir::isOpTriviallyDead(op))
      op->erase();
  });
}

} // namespace assay
