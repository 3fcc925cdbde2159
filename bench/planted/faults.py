"""Plants one fault in a module as mlir-opt prints it. The result may be invalid or harmless: runs decide."""
import re
from collections.abc import Callable, Iterator
from random import Random

# The number of a line, and the text that replaces it.
Edit = tuple[int, str]
Sites = Callable[[list[str]], Iterator[Edit]]

VALUE = r"%[\w#-]+"
ACCESS = re.compile(r"(?:_slice|subview|transfer_read|transfer_write|load|store) [^\[]*\[([^\]]*)\]")
FOR = re.compile(rf"scf\.for {VALUE} = (?P<lower>{VALUE}) to (?P<upper>{VALUE}) step (?P<step>{VALUE})")
SWAPS = {"addf": "subf", "subf": "addf", "mulf": "addf", "divf": "mulf", "maximumf": "minimumf", "addi": "subi",
         "subi": "addi", "muli": "addi", "maxsi": "maxui", "exp": "exp2", "tanh": "sin", "sin": "cos", "cos": "sin",
         "rsqrt": "sqrt"}


def splice(line: str, span: tuple[int, int], text: str) -> str:
    return line[:span[0]] + text + line[span[1]:]


def apply(expression: str, *operands: str) -> str:
    dimensions = ", ".join(f"d{at}" for at in range(len(operands)))
    return f"%fault = affine.apply affine_map<({dimensions}) -> ({expression})>({', '.join(operands)})\n"


def offset(definition: Callable[[str], str]) -> Sites:
    """Sites where an access takes %fault, which is defined from the offset that it replaces."""
    def sites(lines: list[str]) -> Iterator[Edit]:
        for at, line in enumerate(lines):
            if access := ACCESS.search(line):
                for value in re.compile(VALUE).finditer(line, *access.span(1)):
                    if not value[0].startswith("%c"):
                        yield at, definition(value[0]) + splice(line, value.span(), "%fault")
    return sites


def narrow(value: str) -> str:
    return f"%byte = arith.index_cast {value} : index to i8\n%fault = arith.index_castui %byte : i8 to index\n"


def substitute(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Sites:
    def sites(lines: list[str]) -> Iterator[Edit]:
        for at, line in enumerate(lines):
            for match in re.finditer(pattern, line):
                text = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
                yield at, splice(line, match.span(), text)
    return sites


def loop_part(part: str, ops: str) -> Sites:
    def sites(lines: list[str]) -> Iterator[Edit]:
        for at, line in enumerate(lines):
            if loop := FOR.search(line):
                yield at, ops.format(**loop.groupdict()) + splice(line, loop.span(part), "%fault")
    return sites


def accumulator_reset(lines: list[str]) -> Iterator[Edit]:
    for start, line in enumerate(lines):
        if carried := re.search(rf"(?:iter_args|shared_outs)\(({VALUE}) = ({VALUE})", line):
            for at in range(start + 1, end_of(lines, start)):
                if use := re.search(rf"{carried[1]}\b", lines[at]):
                    yield at, splice(lines[at], use.span(), carried[2])


def end_of(lines: list[str], start: int) -> int:
    indent = len(lines[start]) - len(lines[start].lstrip())
    return next(at for at in range(start + 1, len(lines)) if lines[at][indent] == "}")


def either(*kinds: Sites) -> Sites:
    return lambda lines: (edit for sites in kinds for edit in sites(lines))


KINDS: dict[str, Sites] = {
    "offset forgotten": offset(lambda _: "%fault = arith.constant 0 : index\n"),
    "offset off by one": offset(lambda value: apply("d0 + 1", value)),
    "offset halved": offset(lambda value: apply("d0 floordiv 2", value)),
    "offsets swapped": substitute(rf"\[({VALUE}), ({VALUE})\]", r"[\2, \1]"),
    "counter narrowed": offset(narrow),
    "remainder dropped": either(
        loop_part("upper", "%rest = arith.remui {upper}, {step} : index\n"
                           "%fault = arith.subi {upper}, %rest : index\n"),
        substitute(rf"(affine\.for {VALUE} = (#\w+\(\)\[{VALUE}\]) to ){VALUE}", r"\1\2")),
    "remainder short": either(
        substitute(r"-> \((-d0 \+ \w+), (\d+)\)", r"-> (\1 - 1, \2)"),
        substitute(r"-> \((\d+), (-d0 \+ \w+|d\d - d\d)\)", r"-> (\1, \2 - 1)"),
        substitute(r"-> \((d0 \+ \d+), (\w+)\)", r"-> (\1, \2 - 1)")),
    "tile short": substitute(r"(?<=[( ])\d{2,3}(?=(, [^()]*)?\)>$)", lambda size: str(int(size[0]) - 1)),
    "step doubled": either(
        loop_part("step", "%fault = arith.addi {step}, {step} : index\n"),
        substitute(r"(?<=step )\d+", lambda step: str(2 * int(step[0])))),
    "bound changed": either(
        loop_part("lower", "%fault = arith.addi {lower}, {step} : index\n"),
        loop_part("upper", "%fault = arith.subi {upper}, {step} : index\n"),
        substitute(rf"(affine\.for {VALUE} = )0", r"\g<1>1")),
    "accumulator reset": accumulator_reset,
    "op swapped": substitute(rf"\b(arith|math)\.({'|'.join(SWAPS)})\b", lambda op: f"{op[1]}.{SWAPS[op[2]]}"),
    "operands swapped": substitute(rf"(arith\.(?:sub[fi]|divf) |math\.fma {VALUE}, |ins\()({VALUE}), ({VALUE})",
                                   r"\1\3, \2"),
    "map changed": substitute(r"-> \((d\d), (d\d)\)>", r"-> (\2, \1)>"),
    "constant changed": either(
        substitute(r"(?<=arith\.constant )-?\d\.\d+e[-+]\d+", lambda number: f"{float(number[0]) + 1:e}"),
        substitute(r"(?<=arith\.constant )-?\d+(?= :)", lambda number: str(int(number[0]) + 1))),
    "op dropped": either(
        substitute(r"^ *(linalg\.(fill|\w*mat\w+|conv\w+)|\w+\.store|memref\.copy|vector\.transfer_write) .*", ""),
        substitute(rf"= linalg\.\w+ ins.* outs\(({VALUE}) : (tensor<\w*[^>]*>)\).*", r"= tensor.cast \1 : \2 to \2"),
        substitute(rf"= (?:arith\.\w+f|math\.\w+) ({VALUE}).* : (f\d+)$", r"= arith.bitcast \1 : \2 to \2")),
    "print dropped": substitute(r"vector\.print .*", ""),
    "print changed": either(
        substitute(r"vector\.print .*", r"\g<0>\n\g<0>"),
        substitute(rf"vector\.print ({VALUE}) : (f\d+)", r"%fault = arith.negf \1 : \2\nvector.print %fault : \2"),
        substitute(rf"vector\.print ({VALUE}) : (i\w+)", r"%fault = arith.addi \1, \1 : \2\nvector.print %fault : \2")),
}


def plant(rng: Random, module: str) -> tuple[str, str]:
    """Returns the kind and the faulty module. Each kind that has a site is as likely as any other."""
    lines = module.rstrip().splitlines()
    sites = {kind: edits for kind, find in KINDS.items() if (edits := list(find(lines)))}
    kind = rng.choice(list(sites))
    at, lines[at] = rng.choice(sites[kind])
    return kind, "\n".join(lines) + "\n"
