"""Turns a kernel of the suite into MLIR, with static or dynamic sizes."""
import ast
import re
from collections.abc import Callable
from itertools import count

from .suite import SIZES, Kernel

BINARY: dict[type, str] = {ast.Add: "addf", ast.Sub: "subf", ast.Mult: "mulf", ast.Div: "divf"}
NAME = re.compile(r"[a-z]")


def shapes_of(declarations: str) -> dict[str, list[str]]:
    return {name: axes.split(",") for name, axes in re.findall(r"(\w)\[([^\]]*)\]", declarations)}


def access(node: ast.expr) -> tuple[str, str]:
    """The array and its subscripts."""
    name, _, rest = ast.unparse(node).partition("[")
    return name, rest.removesuffix("]")


def assignment(node: ast.stmt) -> tuple[ast.expr, ast.expr]:
    if isinstance(node, ast.AugAssign):
        return node.target, ast.BinOp(node.target, node.op, node.value)
    assert isinstance(node, ast.Assign)
    return node.targets[0], node.value


def names_in(text: str) -> list[str]:
    return list(dict.fromkeys(NAME.findall(text)))


class Compiler:
    """Writes @kernel, and a @main that calls it on dense arrays and prints a checksum of each that it writes."""

    def __init__(self, kernel: Kernel, is_dynamic: bool) -> None:
        self.is_affine, self.is_dynamic = kernel.is_affine, is_dynamic
        self.arguments, self.temporaries = shapes_of(kernel.arguments), shapes_of(kernel.temporaries)
        self.shapes = self.arguments | self.temporaries
        self.statements = ast.parse(kernel.body).body
        self.counts = ["t"] if is_dynamic and "range(t)" in kernel.body else []
        self.values = {name: f"%{name}" for name in self.shapes}
        self.result = None if self.is_affine else access(assignment(self.statements[-1])[0])[0]
        # For each linalg op: how many loops it has, and how many of those are parallel.
        self.stages: list[tuple[int, int]] = []
        self.numbers = count()
        self.lines: list[str] = []
        self.kernel = self.write_kernel()
        self.main = self.write_main()

    def value(self, op: str) -> str:
        name = f"%v{next(self.numbers)}"
        self.lines.append(f"{name} = {op}")
        return name

    def index(self, number: int) -> str:
        return self.value(f"arith.constant {number} : index")

    def type(self, array: str) -> str:
        axes = ["?" if self.is_dynamic and not axis.isdigit() else str(eval(axis, dict(SIZES)))
                for axis in self.shapes[array]]
        return f"{'memref' if self.is_affine else 'tensor'}<{'x'.join(axes)}xf32>"

    def with_sizes(self, text: str, spell: Callable[[str], str], spell_loop: Callable[[str], str] = str) -> str:
        def replace(name: re.Match[str]) -> str:
            if name[0] not in SIZES:
                return spell_loop(name[0])
            return spell(name[0]) if self.is_dynamic else str(SIZES[name[0]])
        return NAME.sub(replace, text)

    def applied_map(self, text: str) -> str:
        dimensions = [name for name in names_in(text) if name not in SIZES]
        symbols = [name for name in names_in(text) if name in SIZES and self.is_dynamic]
        return (f"affine_map<({', '.join(dimensions)})[{', '.join(symbols)}] -> ({self.with_sizes(text, str)})>"
                f"({', '.join('%' + name for name in dimensions)})[{', '.join('%' + name for name in symbols)}]")

    def allocate(self, array: str) -> None:
        sizes = [f"%{axis}" if axis in SIZES else self.value(f"affine.apply {self.applied_map(axis)}")
                 for axis in self.shapes[array] if self.is_dynamic and not axis.isdigit()]
        op = "memref.alloc" if self.is_affine else "tensor.empty"
        self.values[array] = self.value(f"{op}({', '.join(sizes)}) : {self.type(array)}")

    def expression(self, node: ast.expr, read: Callable[[ast.expr], str]) -> str:
        if isinstance(node, ast.Subscript):
            return read(node)
        if isinstance(node, ast.BinOp):
            op, operands = f"arith.{BINARY[type(node.op)]}", [node.left, node.right]
        elif isinstance(node, ast.Call):
            function = ast.unparse(node.func)
            op, operands = "arith.maximumf" if function == "max" else f"math.{function}", node.args
        else:
            return self.value(f"arith.constant {ast.literal_eval(node):e} : f32")
        return self.value(f"{op} {', '.join([self.expression(each, read) for each in operands])} : f32")

    def element(self, node: ast.expr) -> str:
        array, subscripts = access(node)
        place = self.with_sizes(subscripts, "symbol(%{})".format, "%{}".format)
        return f"{self.values[array]}[{place}] : {self.type(array)}"

    def write_affine(self, node: ast.stmt) -> None:
        if not isinstance(node, ast.For):
            target, source = assignment(node)
            value = self.expression(source, lambda each: self.value(f"affine.load {self.element(each)}"))
            self.lines.append(f"affine.store {value}, {self.element(target)}")
            return
        assert isinstance(node.iter, ast.Call)
        lower, upper = map(self.applied_map, ["0", *map(ast.unparse, node.iter.args)][-2:])
        self.lines.append(f"affine.for %{ast.unparse(node.target)} = {lower} to {upper} {{")
        for inner in node.body:
            self.write_affine(inner)
        self.lines.append("}")

    def write_generic(self, ins: list[tuple[str, str]], out: tuple[str, str], body: Callable[[], str]) -> None:
        """The body names the elements %e0, %e1 and so on, with that of `out` last."""
        def operands(accesses: list[tuple[str, str]]) -> str:
            values = ", ".join(self.values[array] for array, _ in accesses)
            return f"({values} : {', '.join(self.type(array) for array, _ in accesses)})"

        loops = names_in("".join(subscripts for _, subscripts in [out, *ins]))
        self.stages.append((len(loops), len(names_in(out[1]))))
        maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({subscripts})>" for _, subscripts in [*ins, out])
        kinds = ", ".join('"parallel"' if loop in out[1] else '"reduction"' for loop in loops)
        head = (f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}} "
                f"{'ins' + operands(ins) if ins else ''} outs{operands([out])} {{\n"
                f"^bb0({', '.join(f'%e{at}: f32' for at in range(len(ins) + 1))}):")
        if self.is_affine:
            self.lines.append(head)
        else:
            self.values[out[0]] = self.value(head)
        self.lines.append(f"linalg.yield {body()} : f32\n}}")
        self.lines.append("" if self.is_affine else f"-> {self.type(out[0])}")

    def write_linalg(self, node: ast.stmt) -> None:
        target, source = assignment(node)
        out = access(target)
        reads = dict.fromkeys(access(each) for each in ast.walk(source) if isinstance(each, ast.Subscript))
        ins = [each for each in reads if each != out]
        if ins:
            self.write_generic(ins, out,
                               lambda: self.expression(source, lambda each: f"%e{[*ins, out].index(access(each))}"))
            return
        self.stages.append((len(self.shapes[out[0]]),) * 2)
        self.values[out[0]] = self.value(f"linalg.fill ins({self.expression(source, ast.unparse)} : f32) "
                                         f"outs({self.values[out[0]]} : {self.type(out[0])}) -> {self.type(out[0])}")

    def result_type(self) -> str:
        return self.type(self.result) if self.result else "()"

    def write_kernel(self) -> str:
        parameters = [*(f"%{name}: {self.type(name)}" for name in self.arguments),
                      *(f"%{name}: index" for name in self.counts)]
        self.lines = [f"func.func @kernel({', '.join(parameters)}) -> {self.result_type()} {{"]
        places = {axis: (name, at) for name, shape in reversed(self.arguments.items())
                  for at, axis in enumerate(shape) if axis in SIZES and self.is_dynamic}
        for size, (name, at) in places.items():
            container = self.type(name).partition("<")[0]
            self.lines.append(f"%{size} = {container}.dim %{name}, {self.index(at)} : {self.type(name)}")
        for name in self.temporaries:
            self.allocate(name)
        for statement in self.statements:
            (self.write_affine if self.is_affine else self.write_linalg)(statement)
        if self.result:
            self.lines.append(f"return {self.values[self.result]} : {self.result_type()}")
        else:
            self.lines += [*(f"memref.dealloc {self.values[name]} : {self.type(name)}" for name in self.temporaries),
                           "return"]
        return "\n".join([*self.lines, "}\n"])

    def scrambled(self, salt: int, rank: int) -> str:
        mix = self.index(salt)
        for at in range(rank):
            mix = self.value(f"arith.addi {mix}, {self.value(f'linalg.index {at} : index')} : index")
            mix = self.value(f"arith.muli {mix}, {self.index(2654435761)} : index")
            mix = self.value(f"arith.remui {mix}, {self.index(1021)} : index")
        number = self.value(f"arith.sitofp {self.value(f'arith.index_cast {mix} : index to i32')} : i32 to f32")
        return self.expression(ast.parse("X[i] / 512.0 - 1.0", mode="eval").body, lambda _: number)

    def print_checksum(self, array: str) -> None:
        total = self.value("arith.constant 0 : i32")
        indices = [f"%{array}{at}" for at in range(len(self.shapes[array]))]
        sums = []
        for index, axis in zip(indices, self.shapes[array]):
            sums.append(self.value(f"scf.for {index} = {self.index(0)} to {self.index(eval(axis, dict(SIZES)))} step "
                                   f"{self.index(1)} iter_args({index}_sum = {total}) -> i32 {{"))
            total = f"{index}_sum"
        load = "memref.load" if self.is_affine else "tensor.extract"
        element = self.value(f"{load} {self.values[array]}[{', '.join(indices)}] : {self.type(array)}")
        total = self.value(f"arith.muli {total}, {self.value('arith.constant 31 : i32')} : i32")
        total = self.value(f"arith.addi {total}, {self.value(f'arith.bitcast {element} : f32 to i32')} : i32")
        for outer in reversed(sums):
            self.lines.append(f"scf.yield {total} : i32\n}}")
            total = outer
        self.lines.append(f"vector.print {total} : i32")

    def write_main(self) -> str:
        stages = list(self.stages)
        self.lines = ["func.func @main() {", *(f"%{name} = arith.constant {n} : index" for name, n in SIZES.items())]
        for salt, (name, shape) in enumerate(self.arguments.items()):
            self.allocate(name)
            self.write_generic([], (name, ", ".join("ijqr"[:len(shape)])), lambda: self.scrambled(salt, len(shape)))
        values = [*map(self.values.__getitem__, self.arguments), *(f"%{name}" for name in self.counts)]
        types = [*map(self.type, self.arguments), *["index"] * len(self.counts)]
        call = f"func.call @kernel({', '.join(values)}) : ({', '.join(types)}) -> {self.result_type()}"
        if self.result:
            self.values[self.result] = self.value(call)
        else:
            self.lines.append(call)
        for name in [self.result] if self.result else self.arguments:
            self.print_checksum(name)
        self.stages = stages
        return "\n".join([*self.lines, "return", "}"])
