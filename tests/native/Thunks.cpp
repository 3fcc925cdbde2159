#include "tests/native/Thunks.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace assay::native {
namespace {

constexpr unsigned wordBits = 64;

/// The types of an aggregate's members. Empty for a scalar, and for void.
llvm::SmallVector<llvm::Type *> membersOf(llvm::Type *type) {
  if (auto *array = llvm::dyn_cast<llvm::ArrayType>(type))
    return llvm::SmallVector<llvm::Type *>(array->getNumElements(), array->getElementType());
  if (auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type))
    return llvm::SmallVector<llvm::Type *>(vector->getNumElements(), vector->getElementType());
  return llvm::to_vector(type->subtypes());
}

bool isScalar(llvm::Type *type) { return type->isIntOrPtrTy() || type->isFloatingPointTy(); }

/// Emits the loads or stores of one pass over the words.
class WordCursor {
public:
  WordCursor(llvm::IRBuilder<> &builder, llvm::Value *words) : builder(builder), words(words) {}

  llvm::Value *read(llvm::Type *type) {
    if (isScalar(type)) {
      llvm::Value *bits = builder.CreateAlignedLoad(paddedType(type), advance(type), alignment);
      return builder.CreateBitOrPointerCast(builder.CreateTrunc(bits, bitsType(type)), type);
    }
    llvm::Value *whole = llvm::PoisonValue::get(type);
    for (const auto [index, member] : llvm::enumerate(membersOf(type)))
      whole = type->isVectorTy() ? builder.CreateInsertElement(whole, read(member), index)
                                 : builder.CreateInsertValue(whole, read(member), index);
    return whole;
  }

  void write(llvm::Value *value) {
    llvm::Type *type = value->getType();
    if (isScalar(type)) {
      llvm::Value *bits = builder.CreateBitOrPointerCast(value, bitsType(type));
      bits = builder.CreateZExt(bits, paddedType(type));
      builder.CreateAlignedStore(bits, advance(type), alignment);
    }
    for (const unsigned index : llvm::seq(membersOf(type).size()))
      write(type->isVectorTy() ? builder.CreateExtractElement(value, index)
                               : builder.CreateExtractValue(value, index));
  }

  size_t count() const { return position; }

private:
  static unsigned bitsOf(llvm::Type *type) {
    return type->isPointerTy() ? wordBits : type->getScalarSizeInBits();
  }
  llvm::Type *bitsType(llvm::Type *type) { return builder.getIntNTy(bitsOf(type)); }
  llvm::Type *paddedType(llvm::Type *type) {
    return builder.getIntNTy(llvm::alignTo(bitsOf(type), wordBits));
  }
  llvm::Value *advance(llvm::Type *type) {
    llvm::Value *address = builder.CreateConstGEP1_64(builder.getInt64Ty(), words, position);
    position += llvm::divideCeil(bitsOf(type), wordBits);
    return address;
  }

  llvm::IRBuilder<> &builder;
  llvm::Value *words;
  const llvm::Align alignment = llvm::Align::Of<uint64_t>();
  size_t position = 0;
};

} // namespace

size_t addCallThunk(llvm::Function &callee, const llvm::Twine &name) {
  llvm::IRBuilder<> builder(callee.getContext());
  auto *thunk = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), /*isVarArg=*/false),
      llvm::Function::ExternalLinkage, name, callee.getParent());
  builder.SetInsertPoint(llvm::BasicBlock::Create(callee.getContext(), "", thunk));

  WordCursor arguments(builder, thunk->getArg(0));
  WordCursor results(builder, thunk->getArg(0));
  llvm::SmallVector<llvm::Value *> values;
  for (llvm::Type *type : callee.getFunctionType()->params())
    values.push_back(arguments.read(type));
  llvm::CallInst *call = builder.CreateCall(&callee, values);
  call->setCallingConv(callee.getCallingConv());
  results.write(call);
  builder.CreateRetVoid();
  return std::max(arguments.count(), results.count());
}

void defineByHook(llvm::Function &external, llvm::StringRef hook, uint64_t number) {
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(external.getContext(), "", &external));
  llvm::AllocaInst *words = builder.CreateAlloca(builder.getInt64Ty());
  WordCursor arguments(builder, words);
  WordCursor results(builder, words);
  for (llvm::Argument &argument : external.args())
    arguments.write(&argument);
  builder.CreateCall(external.getParent()->getOrInsertFunction(
                         hook, builder.getVoidTy(), builder.getInt64Ty(), builder.getPtrTy()),
                     {builder.getInt64(number), words});
  if (external.getReturnType()->isVoidTy())
    builder.CreateRetVoid();
  else
    builder.CreateRet(results.read(external.getReturnType()));
  words->setOperand(0, builder.getInt64(std::max(arguments.count(), results.count())));
}

} // namespace assay::native
