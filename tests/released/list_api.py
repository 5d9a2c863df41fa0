"""Prints the library's public items as lists for tests/suite/released/signatures.rs to check.

Usage: list_api.py RUSTDOC_JSON
"""

import json
import sys
import textwrap

crate = json.load(open(sys.argv[1]))
index = crate["index"]
root = [index[str(id)]["inner"] for id in index[str(crate["root"])]["inner"]["module"]["items"]]
exported = {it["use"]["id"]: it["use"]["name"] for it in root if "use" in it}

BOUNDS = {
    name: name
    for name in "Clone Copy Debug Default Display Error Eq Hash Ord PartialEq PartialOrd Serialize".split()
} | {"Deserialize": "DeserializeOwned", "UnwindSafe": "UnwindSafe", "RefUnwindSafe": "RefUnwindSafe"}


class Unnamed(Exception):
    """A type that the library does not export, so no program can write it down."""


def items(ids):
    return [index[str(id)] for id in ids if id is not None]


def arguments(args, owner):
    if not args:
        return ""
    args = args["angle_bracketed"]
    parts = [spell(it["type"], owner) if "type" in it else "'a" for it in args["args"]]
    for it in args["constraints"]:
        parts.append(f"{it['name']} = {spell(it['binding']['equality']['type'], owner)}")
    return f"<{', '.join(parts)}>" if parts else ""


def spell(kind, owner):
    ((form, inner),) = kind.items()
    if form == "primitive":
        return inner
    if form == "generic" and inner == "Self":
        return owner
    if form == "resolved_path":
        name = exported.get(inner["id"], inner["path"].split("::")[-1])
        is_ours = crate["paths"].get(str(inner["id"]), {"crate_id": 0})["crate_id"] == 0
        if is_ours and inner["id"] not in exported:
            raise Unnamed(name)
        return name + arguments(inner["args"], owner)
    if form == "borrowed_ref":
        lifetime = "'static " if inner["lifetime"] == "'static" else "'a "
        return "&" + lifetime + "mut " * inner["is_mutable"] + spell(inner["type"], owner)
    if form == "slice":
        return f"[{spell(inner, owner)}]"
    if form == "array":
        return f"[{spell(inner['type'], owner)}; {inner['len']}]"
    if form == "tuple":
        return "(" + ", ".join(spell(it, owner) for it in inner) + ")"
    if form == "impl_trait":
        traits = [it["trait_bound"]["trait"] for it in inner if "trait_bound" in it]
        return "impl " + " + ".join(it["path"].split("::")[-1] + arguments(it["args"], owner) for it in traits)
    raise Unnamed(form)


def each(members, describe):
    lines = []
    for member in members:
        try:
            lines.append(describe(member))
        except Unnamed as error:
            print(f"`{member['name']}` is left out, for its `{error}`", file=sys.stderr)
    return lines


def fields(kind, owner):
    if isinstance(kind, str):
        return []
    ((_, inner),) = kind.items()
    ids = inner["fields"] if isinstance(inner, dict) else inner
    return each(items(ids), lambda it: f"{it['name']}: {spell(it['inner']['struct_field'], owner)}")


def variant(item, owner):
    own = fields(item["inner"]["variant"]["kind"], owner)
    return item["name"] + (f" {{ {', '.join(own)} }}" if own else "")


def function(item, owner):
    signature = item["inner"]["function"]["sig"]
    inputs = [f"a{place}: {spell(kind, owner)}" for place, (_, kind) in enumerate(signature["inputs"])]
    output = f" -> {spell(signature['output'], owner)}" if signature["output"] else ""
    return f"{item['name']}({', '.join(inputs)}){output};"


def constant(item, owner):
    return f"{item['name']}: " + spell(item["inner"]["assoc_const"]["type"], owner).replace("'a ", "")


lists = {name: [] for name in ["traits", "fields", "variants", "constants", "functions"]}
for id, name in sorted(exported.items(), key=lambda it: it[1]):
    ((form, inner),) = index[str(id)]["inner"].items()
    if form not in ("struct", "enum"):
        continue
    owner = name + ("<'a>" if inner["generics"]["params"] else "")
    impls = [it["inner"]["impl"] for it in items(inner["impls"])]
    traits = {it["trait"]["path"] for it in impls if it["trait"] and not it["is_negative"] and not it["blanket_impl"]}
    members = [member for it in impls if not it["trait"] for member in items(it["items"])]
    of_form = lambda form: [it for it in members if form in it["inner"]]
    lists["traits"].append((owner, sorted(BOUNDS[it] for it in traits & BOUNDS.keys())))
    if form == "struct":
        lists["fields"].append((owner, fields(inner["kind"], owner)))
    else:
        lists["variants"].append((name, [variant(it, owner) for it in items(inner["variants"])]))
    lists["constants"].append((name, each(of_form("assoc_const"), lambda it: constant(it, owner))))
    lists["functions"].append((name, each(of_form("function"), lambda it: function(it, owner))))

print("// Every public item of this release, with its type. Written by tests/released/make.")
for macro, owners in lists.items():
    print(f"\n{macro}! {{")
    for owner, lines in owners:
        ending = "" if macro == "functions" else ","
        if lines:
            print(f"    {owner} {{\n" + textwrap.indent("".join(it + ending + "\n" for it in lines), " " * 8) + "    }")
    print("}")
