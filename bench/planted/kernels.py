"""Draws kernels. Each loop is named by a letter, and an array's shape is given by its loops, as in "i j+w"."""
import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

TILES = (16, 24, 32, 48, 64, 96, 100, 128, 192, 256)
FLAGS = ("fast", "contract", "reassoc", "afn", "reassoc,contract", "arcp,nsz", "nnan,ninf")
# Past this many iterations no further loop is tiled, since the deciding runs would take seconds each.
MOST_ITERATIONS = 3_000_000


@dataclass(frozen=True)
class Array:
    name: str
    shape: str


@dataclass(frozen=True)
class Stage:
    """A linalg op, for the schedule to tile."""

    loops: str
    reductions: str


class Kernel:
    """A function @kernel that is being built, with its tiles and the sizes at which to run it."""

    def __init__(self, rng: Random, family: "Family") -> None:
        self.rng = rng
        self.family = family
        floats = ["f32", "f32", "f32", "f32", "f64", "f64", "f16"]
        self.element = rng.choice(floats if family.needs_floats else [*floats, "i32", "i32", "i64", "i16"])
        self.is_float = self.element.startswith("f")
        self.flags = rng.choice(FLAGS) if self.is_float and rng.random() < 0.5 else ""
        self.prints = rng.random() < 0.4
        self.container = "tensor" if family.style == "linalg" and rng.random() < 0.65 else "memref"
        self.sizing = rng.choice(["static", "batch", "dynamic"])
        self.dynamic = {"static": "", "batch": family.loops[0], "dynamic": family.loops}[self.sizing]
        self.tiles: dict[str, int] = {}
        self.sizes = {loop: rng.randint(3, 12) for loop in family.loops} | {"v": 3, "w": rng.choice([2, 3, 5])}
        self._draw_tiles()
        self.arguments: list[Array] = []
        self.outputs: list[Array] = []
        self.stages: list[Stage] = []
        self.lines: list[str] = []
        self._names = 0
        family.build(self)

    def _draw_tiles(self) -> None:
        for loop in self.rng.sample(self.family.loops, len(self.family.loops)):
            tile = self.rng.choice(TILES)
            is_whole = loop not in self.dynamic and self.rng.random() < 0.4
            size = 3 * tile if is_whole else 2 * tile + self.rng.randrange(1, tile)
            iterations = math.prod(self.sizes[each] for each in self.family.loops + self.family.windows if each != loop)
            if not self.tiles or (self.rng.random() < 0.6 and iterations * size <= MOST_ITERATIONS):
                self.tiles[loop], self.sizes[loop] = tile, size

    def extents(self, shape: str) -> list[int]:
        return [sum(self.sizes[loop] - 1 for loop in axis.split("+")) + 1 for axis in shape.split()]

    def is_dynamic(self, axis: str) -> bool:
        return axis[0] in self.dynamic

    def type(self, array: Array) -> str:
        axes = zip(array.shape.split(), self.extents(array.shape))
        sizes = ["?" if self.is_dynamic(axis) else str(extent) for axis, extent in axes]
        return f"{self.container}<{'x'.join([*sizes, self.element])}>"

    def name(self) -> str:
        self._names += 1
        return f"%t{self._names}"

    def emit(self, line: str) -> None:
        self.lines.append(line)

    def value(self, op: str) -> str:
        name = self.name()
        self.emit(f"{name} = {op}")
        return name

    def index(self, number: int) -> str:
        return self.value(f"arith.constant {number} : index")

    def constant(self, number: float) -> str:
        return self.value(f"arith.constant {float(number) if self.is_float else math.ceil(number)} : {self.element}")

    def op(self, name: str, *operands: str, type: str = "") -> str:
        """Emits add, sub, mul, div or max for the element type, or else an op of math."""
        floats = {"add": "addf", "sub": "subf", "mul": "mulf", "div": "divf", "max": "maximumf"}
        integers = {"add": "addi", "sub": "subi", "mul": "muli", "max": "maxsi"}
        full = f"arith.{(floats if self.is_float else integers)[name]}" if name in floats else f"math.{name}"
        flags = f" fastmath<{self.flags}>" if self.flags else ""
        return self.value(f"{full} {', '.join(operands)}{flags} : {type or self.element}")

    def argument(self, shape: str) -> Array:
        self.arguments.append(Array(f"%a{len(self.arguments)}", shape))
        return self.arguments[-1]

    def size(self, loop: str) -> str:
        if loop not in self.dynamic:
            return self.index(self.sizes[loop])
        array, at, axis = next((array, at, axis) for array in self.arguments
                               for at, axis in enumerate(array.shape.split()) if axis[0] == loop)
        size = self.value(f"{self.container}.dim {array.name}, {self.index(at)} : {self.type(array)}")
        halo = self.extents(axis)[0] - self.sizes[loop]
        return self.value(f"affine.apply affine_map<()[s0] -> (s0 - {halo})>()[{size}]") if halo else size

    def allocate(self, shape: str, dynamic_sizes: list[str]) -> Array:
        op = "tensor.empty" if self.container == "tensor" else "memref.alloc"
        return Array(self.value(f"{op}({', '.join(dynamic_sizes)}) : {self.type(Array('', shape))}"), shape)

    def temporary(self, shape: str) -> Array:
        return self.allocate(shape, [self.size(axis) for axis in shape.split() if self.is_dynamic(axis)])

    def destination(self, shape: str) -> Array:
        return self.temporary(shape) if self.container == "tensor" else self.argument(shape)

    def read(self, array: Array, indices: list[str]) -> str:
        op = "tensor.extract" if self.container == "tensor" else "memref.load"
        return self.value(f"{op} {array.name}[{', '.join(indices)}] : {self.type(array)}")

    def operands(self, keyword: str, arrays: list[Array]) -> str:
        names, types = ", ".join(each.name for each in arrays), ", ".join(map(self.type, arrays))
        return f"{keyword}({names} : {types})" if arrays else ""

    def linalg(self, text: str, out: Array, stage: Stage) -> Array:
        self.stages.append(stage)
        if self.container == "tensor":
            return Array(self.value(f"{text} -> {self.type(out)}"), out.shape)
        self.emit(text)
        return out

    def fill(self, number: float, out: Array) -> Array:
        text = f"linalg.fill ins({self.constant(number)} : {self.element}) {self.operands('outs', [out])}"
        return self.linalg(text, out, Stage("".join(out.shape.split()), ""))

    def generic(self, ins: list[Array], out: Array, body: Callable[..., str], named: str = "") -> Array:
        """A named op is used in its place if given, unless there are flags, which it cannot carry."""
        parallel = "".join(axis[0] for axis in out.shape.split())
        used = "".join(array.shape for array in ins)
        reductions = "".join(loop for loop in self.family.loops + "vw" if loop in used and loop not in parallel)
        stage = Stage(parallel + reductions, reductions)
        operands = f"{self.operands('ins', ins)} {self.operands('outs', [out])}"
        if named and not self.flags:
            return self.linalg(f"linalg.{named} {operands}", out, stage)
        shapes = [array.shape for array in ins] + [" ".join(parallel)]
        maps = ", ".join(f"affine_map<({', '.join(stage.loops)}) -> ({', '.join(each.split())})>" for each in shapes)
        kinds = ", ".join('"reduction"' if loop in reductions else '"parallel"' for loop in stage.loops)
        names = [self.name() for _ in shapes]
        outer, self.lines = self.lines, []
        self.emit(f"^bb0({', '.join(f'{name}: {self.element}' for name in names)}):")
        self.emit(f"linalg.yield {body(*names)} : {self.element}")
        region, self.lines = "\n".join(self.lines), outer
        head = f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        return self.linalg(f"{head} {operands} {{\n{region}\n}}", out, stage)

    def finish(self, out: Array) -> None:
        self.outputs.append(out)
        if self.prints:
            place = self.rng.choice(["first", "last", "size"])
            if place == "size":
                self.lines.insert(0, "vector.print str \"start\\n\"")
                self.emit(f"vector.print {self.size(self.family.loops[0])} : index")
            else:
                indices = [self.value(f"arith.subi {self.size(axis[0])}, {self.index(1)} : index")
                           if place == "last" else self.index(0) for axis in out.shape.split()]
                self.emit(f"vector.print {self.read(out, indices)} : {self.element}")

    def result_type(self) -> str:
        return self.type(self.outputs[0]) if self.container == "tensor" else "()"

    def text(self) -> str:
        arguments = ", ".join(f"{array.name}: {self.type(array)}" for array in self.arguments)
        end = f"return {self.outputs[0].name} : {self.result_type()}" if self.container == "tensor" else "return"
        return "\n".join([f"func.func @kernel({arguments}) -> {self.result_type()} {{", *self.lines, end, "}\n"])

    def describe(self) -> str:
        return (f"{self.family.name}, {self.container} of {self.element}, {self.sizing} sizes, tiles {self.tiles}"
                f"{', fastmath<' + self.flags + '>' if self.flags else ''}{', prints' if self.prints else ''}")

    def loop(self, loop: str) -> None:
        """Opens an affine loop. Its bound is computed on entry to the function, where it is a valid symbol."""
        inner, self.lines = self.lines, []
        bound = self.size(loop) if loop in self.dynamic else self.sizes[loop]
        self.lines += [*inner, f"affine.for %{loop} = 0 to {bound} {{"]

    def load(self, array: Array, place: str) -> str:
        return self.value(f"affine.load {array.name}[{place}] : {self.type(array)}")

    def store(self, value: str, array: Array, place: str) -> None:
        self.emit(f"affine.store {value}, {array.name}[{place}] : {self.type(array)}")


@dataclass(frozen=True)
class Family:
    name: str
    style: str
    loops: str
    build: Callable[[Kernel], None]
    needs_floats: bool = False
    windows: str = ""
    is_parallel: bool = False


def product(k: Kernel, left: str, right: str, out: Callable[[], Array], named: str) -> Array:
    ins = [k.argument(left), k.argument(right)]
    return k.generic(ins, out(), lambda a, b, sum: k.op("add", sum, k.op("mul", a, b)), named)


def contraction(left: str, right: str, out: str, named: str) -> Callable[[Kernel], None]:
    def start(k: Kernel) -> Array:
        return k.argument(out) if k.rng.random() < 0.5 else k.fill(0, k.destination(out))

    return lambda k: k.finish(product(k, left, right, lambda: start(k), named))


def dense_layer(k: Kernel) -> None:
    sums = product(k, "i k", "k j", lambda: k.fill(0, k.temporary("i j")), "matmul")
    biased = k.generic([sums, k.argument("j")], k.temporary("i j"), lambda a, b, _: k.op("add", a, b))
    k.finish(k.generic([biased], k.destination("i j"), lambda a, _: k.op("max", a, k.constant(0))))


def pooling(k: Kernel) -> None:
    ins = [k.argument("i j+w"), k.temporary("w")]
    k.finish(k.generic(ins, k.fill(-100, k.destination("i j")), lambda a, _, most: k.op("max", most, a)))


def reduction(k: Kernel) -> None:
    source, (op, start) = k.argument("i j"), k.rng.choice([("add", 0), ("add", 0), ("max", -100)])
    k.finish(k.generic([source], k.fill(start, k.destination(k.rng.choice("ij"))), lambda a, b: k.op(op, b, a)))


def softmax(k: Kernel) -> None:
    source = k.argument("i j")
    most = k.generic([source], k.fill(-60000, k.temporary("i")), lambda a, b: k.op("max", a, b))
    powers = k.generic([source, most], k.temporary("i j"), lambda a, b, _: k.op("exp", k.op("sub", a, b)))
    sums = k.generic([powers], k.fill(0, k.temporary("i")), lambda a, b: k.op("add", a, b))
    k.finish(k.generic([powers, sums], k.destination("i j"), lambda a, b, _: k.op("div", a, b)))


def normalization(k: Kernel) -> None:
    source = k.argument("i j")
    squares = k.generic([source], k.fill(0, k.temporary("i")), lambda a, b: k.op("add", b, k.op("mul", a, a)))

    def scale(a: str, square: str, gain: str, _: str) -> str:
        return k.op("mul", k.op("mul", a, k.op("rsqrt", k.op("add", square, k.constant(0.5)))), gain)

    k.finish(k.generic([source, squares, k.argument("j")], k.destination("i j"), scale))


def transpose(k: Kernel) -> None:
    ins = [k.argument("j i"), k.argument("i j")]
    k.finish(k.generic(ins, k.destination("i j"), lambda a, b, _: k.op("sub", a, b)))


def activation(k: Kernel) -> None:
    def body(a: str, b: str, _: str) -> str:
        curve = k.op(k.rng.choice(["tanh", "exp", "sin", "cos"]), k.op("mul", a, k.constant(0.75)))
        return k.op("mul", k.op("add", curve, k.constant(1)), b)

    k.finish(k.generic([k.argument("i j"), k.argument("i j")], k.destination("i j"), body))


def nest(k: Kernel, out: Array, place: str, body: Callable[[], str]) -> None:
    for loop in k.family.loops:
        k.loop(loop)
    k.store(body(), out, place)
    k.emit("}" * len(k.family.loops))
    k.finish(out)


def gemm(k: Kernel) -> None:
    a, b, c = k.argument("i k"), k.argument("k j"), k.argument("i j")
    nest(k, c, "%i, %j", lambda: k.op("add", k.load(c, "%i, %j"), k.op(
        "mul", k.op("mul", k.constant(1.5), k.load(a, "%i, %k")), k.load(b, "%k, %j"))))


def stencil(k: Kernel) -> None:
    out, source = k.argument("i j"), k.argument("i+v j+v")

    def body() -> str:
        total = k.op("mul", k.load(source, "%i + 1, %j + 1"), k.constant(-4))
        for place in ("%i, %j + 1", "%i + 2, %j + 1", "%i + 1, %j", "%i + 1, %j + 2"):
            total = k.op("add", total, k.load(source, place))
        return total

    nest(k, out, "%i, %j", body)


def axpy(k: Kernel) -> None:
    x, y = k.argument("i"), k.argument("i")
    nest(k, y, "%i", lambda: k.op("add", k.op("mul", k.constant(2.5), k.load(x, "%i")), k.load(y, "%i")))


def row_scan(k: Kernel) -> None:
    source, out = k.argument("i j"), k.argument("i j+v")
    nest(k, out, "%i, %j + 1", lambda: k.op("add", k.load(out, "%i, %j"), k.load(source, "%i, %j")))


def running_sum(k: Kernel) -> None:
    source, out = k.argument("i"), k.argument("i")
    bounds = f"{k.index(0)} to {k.size('i')} step {k.index(1)}"
    k.emit(f"%total = scf.for %i = {bounds} iter_args(%sum = {k.constant(0)}) -> {k.element} {{")
    total = k.op("add", "%sum", k.read(source, ["%i"]))
    k.emit(f"memref.store {total}, {out.name}[%i] : {k.type(out)}")
    if k.prints:
        k.emit(f"vector.print {total} : {k.element}")
    k.emit(f"scf.yield {total} : {k.element}\n}}")
    k.finish(out)


def vector_dot(k: Kernel) -> None:
    """Each row is multiplied with a vector, a strip at a time."""
    matrix, x, out = k.argument("i j"), k.argument("j"), k.argument("i")
    width = k.tiles.get("j") or k.tiles["i"]
    strip, zero, start = f"vector<{width}x{k.element}>", k.constant(0), k.index(0)
    columns = f"{start} to {k.size('j')} step {k.index(width)}"
    k.emit(f"scf.for %i = {start} to {k.size('i')} step {k.index(1)} {{")
    k.emit(f"%total = scf.for %j = {columns} iter_args(%sum = {zero}) -> {k.element} {{")
    left = k.value(f"vector.transfer_read {matrix.name}[%i, %j], {zero} : {k.type(matrix)}, {strip}")
    right = k.value(f"vector.transfer_read {x.name}[%j], {zero} : {k.type(x)}, {strip}")
    part = k.value(f"vector.reduction <add>, {k.op('mul', left, right, type=strip)} : {strip} into {k.element}")
    k.emit(f"scf.yield {k.op('add', '%sum', part)} : {k.element}\n}}")
    k.emit(f"memref.store %total, {out.name}[%i] : {k.type(out)}\n}}")
    k.finish(out)


FAMILIES = [
    Family("matmul", "linalg", "ijk", contraction("i k", "k j", "i j", "matmul")),
    Family("batch matmul", "linalg", "bijk", contraction("b i k", "b k j", "b i j", "batch_matmul")),
    Family("matvec", "linalg", "ik", contraction("i k", "k", "i", "matvec")),
    Family("convolution", "linalg", "ij", contraction("i+v j+w", "v w", "i j", "conv_2d"), windows="vw"),
    Family("dense layer", "linalg", "ijk", dense_layer),
    Family("pooling", "linalg", "ij", pooling, windows="w"),
    Family("reduction", "linalg", "ij", reduction),
    Family("softmax", "linalg", "ij", softmax, needs_floats=True),
    Family("normalization", "linalg", "ij", normalization, needs_floats=True),
    Family("transpose", "linalg", "ij", transpose),
    Family("activation", "linalg", "ij", activation, needs_floats=True),
    Family("gemm", "affine", "ijk", gemm),
    Family("stencil", "affine", "ij", stencil, is_parallel=True),
    Family("axpy", "affine", "i", axpy, is_parallel=True),
    Family("row scan", "affine", "ij", row_scan),
    Family("running sum", "scf", "i", running_sum),
    Family("vector dot", "vector", "ij", vector_dot),
]
