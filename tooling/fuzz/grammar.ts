// The forms of generated expressions, by the sort of value that each usually has. «sort» is a hole for another
// expression, and «sort+» one in which the loop variables k and v may be used.

export type Sort = "string" | "number" | "bool" | "sequence" | "mapping";

/** Values that a form cannot write for itself. Each may use those above it. `uuid()` is unknown in a plan. */
export const INPUTS: Readonly<Record<string, string>> = {
  untyped: "jsondecode(uuid())",
  string: "tostring(local.untyped)",
  number: "tonumber(local.untyped)",
  bool: "tobool(local.untyped)",
  list: 'split(",", uuid())',
  set: "toset(local.list)",
  map: "zipmap(local.list, local.list)",
  object: 'local.bool ? { a = 1, b = "x" } : { a = 2, b = "y" }',
  tuple: 'local.bool ? [1, "x"] : [2, "y"]',
  objects: "local.bool ? tolist([{ a = 1 }]) : tolist([{ a = 2 }, { a = 3 }])",
};

/** Items are parted by two spaces or a new line. */
const items = (text: string) => text.trim().split(/\s{2,}|\n/);

export const KNOWN: Readonly<Record<Sort, readonly string[]>> = {
  string: items(String.raw`
    ""  "a"  "b"  "a"  "ab"  "0"  "1"  "-2.5"  "1e2"  "true"  "false"  "a,b,,c"  " a b "  "Hello World"  "id-"  "a\nb\n"
    "é"  "e\u0301"  "\u0301"  "ß"  "İǆ"  "👩‍👩‍👧x"  "日本"  "<&>"  "a/b.c"  "\r\n"  "null"  "0x1f"  "10"  "\"\\"`),
  number: items("0  1  2  3  0  1  2  -1  -3  10  255  0.5  -1.5  0.1  2.675  1e-7  1e21  9007199254740993  (1 / 3)"),
  bool: ["true", "false"],
  sequence: items(`
    []  ["a"]  ["b", "a", "b"]  [1, 2, 3]  [1, "a", true]  [null]  [[1], [2, 3]]  [{ a = 1 }, { a = 2 }]  ["", "a", null]
    tolist(["a", "b"])  tolist([3, 1])  toset(["b", "a"])  toset([2, 10])  tolist([])  toset([])  compact([])
    tolist([{ a = "x" }])  toset([{ a = 1, b = true }])  tolist([tolist([1])])  [true, false]`),
  mapping: items(`
    {}  { a = 1 }  { a = "x", b = "y" }  { a = 1, b = "x" }  { a = null }  { a = { b = 1 } }  { a = [1], b = [] }
    tomap({ a = 1, b = 2 })  tomap({ b = "x" })  tomap({})  tomap({ a = ["x"], b = ["x", "y"] })  { 1 = true, 0 = false }`),
};

export const UNKNOWN_OR_NULL: Readonly<Record<Sort, readonly string[]>> = {
  string: items('local.string  local.string  uuid()  "id-${local.string}"  local.untyped  tostring(null)  null'),
  number: items("local.number  length(local.list)  (local.bool ? 1 : 3)  local.untyped  tonumber(null)  null"),
  bool: items("local.bool  local.bool  (local.number > 0)  local.untyped  tobool(null)  null"),
  sequence: items(`
    local.list  local.set  local.tuple  local.objects  local.untyped  [local.string]  toset([local.string, "a"])
    tolist([local.number, 1])  [local.untyped]  tolist(null)  (true ? null : tolist(["a"]))  null`),
  mapping: items(`
    local.map  local.object  local.untyped  { a = local.string }  tomap({ a = local.number, b = 1 })  { a = local.untyped }
    tomap(null)  (true ? null : { a = 1 })  (true ? null : tomap({ a = 1 }))  null`),
};

/** Holes for text in a small language of its own, or for numbers that must stay small. They are filled from here only. */
export const VOCABULARY: Readonly<Record<string, readonly string[]>> = {
  small: items("0  1  2  3  4  8  -1  1.5  local.number"),
  format: items(`
    "%s"  "%d"  "%v"  "%#v"  "%q"  "%t"  "%5.2f"  "%e"  "%g"  "%x"  "%b"  "%o"  "%-4s|"  "%04d"  "%+d"  "%.1s"  "a-%v"
    "%[1]v%[1]v"  "%%%v"  "% d"  "%08.3f"  "%G"  "%6v"  "%X"  "%.0f"  "%z"  "%"`),
  pattern: items(String.raw`
    "a"  "."  "(a)(b)?"  "(?P<x>\\w+)"  "^$"  "\\d+"  "[a-z]*"  "(?i)h"  "\\pL"  "("  "(a)|(?P<n>b)"  ""  "\\b"`),
  time: items(`
    "2020-02-29T23:59:59Z"  "1999-12-31T00:00:00+05:30"  "2024-01-01T12:00:00.5-08:00"  "2021-02-29T00:00:00Z"
    "0001-01-01T00:00:00Z"  "2020-01-01"  local.string`),
  duration: items('"1h"  "-90m"  "1.5s"  "0"  "24h1ms"  "1d"  "8760h"  ""'),
  layout: items(`"YYYY-MM-DD"  "EEE, D MMM YY"  "hh:mm:ss ZZZ"  "H AA"  "'at' HH aa Z"  "EEEE MMMM ZZZZZ"  "Y"  "x"`),
  cidr: items(
    '"10.0.0.0/8"  "192.168.1.7/24"  "0.0.0.0/0"  "10.0.0.1/32"  "fd00::/56"  "010.1.0.0/16"  "x"  local.string',
  ),
  type: items(`
    string  number  bool  any  list(string)  list(any)  set(number)  set(any)  map(string)  map(any)  list(list(any))
    tuple([string, any])  object({ a = string })  object({ a = optional(number, 7), b = optional(any) })
    list(object({ a = optional(string, "d") }))  map(object({ b = optional(list(any), []) }))`),
};

/** Forms that suit every sort. «same» is a hole of the sort that is wanted. */
export const GENERIC_SYNTAX = items(`
  («bool» ? «same» : «same»)  («bool» ? «same» : «same»)  («bool» ? «same» : «any»)  [«same», «any»][«number»]
  { a = «same», b = «any» }[«string»]  { a = «same» }.a  («sequence»)[«number»]  («mapping»)[«string»]  («mapping»).a
  («sequence»).0  "\${«same»}"  sensitive(«same»)`);

export const GENERIC_CALLS = items(`
  try(«same», «any»)  coalesce(«same», «same»)  nonsensitive(«same»)  ephemeralasnull(«same»)  one(«sequence»)
  element(«sequence», «number»)  lookup(«mapping», «string», «same»)  lookup(«mapping», «string»)
  jsondecode(jsonencode(«same»))  yamldecode(yamlencode(«same»))  jsondecode(«string»)  yamldecode(«string»)
  convert(«same», «type»)  coalesce(«sequence»...)`);

export const SYNTAX: Readonly<Record<Sort, readonly string[]>> = {
  string: [
    ...items(`
      "\${«string»}\${«any»}"  "a-\${«string»}"  "\${«number»}x"  "x \${~ «string» ~} y"  "%{ if «bool» }\${«string»}%{ endif }"
      "%{ if «bool» ~} a %{~ else } \${«any»}%{ endif }"  "%{ for k, v in «sequence» }\${«string+»},%{ endfor }"
      "p:%{ for k, v in «mapping» }\${k}=\${«any+»}%{ endfor }"`),
    "(<<-EOT\n    a ${«string»}\n      %{ if «bool» ~}\n   b\n  %{ endif }\n  EOT\n)",
  ],
  number: [..."+-*/%"]
    .map((operator) => `(«number» ${operator} «number»)`)
    .concat("(-«number»)", "(«number» - «number» * «number»)"),
  bool: items(`
    («bool» && «bool»)  («bool» || «bool»)  («bool» || «bool» && «bool»)  (!«bool»)  («any» == «any»)  («any» != null)
    («string» == «string»)  («number» != «number»)  («sequence» == «sequence»)  («mapping» == «mapping»)
    («number» < «number»)  («number» <= «number»)  («number» > «number»)  («number» >= «number»)`),
  sequence: items(`
    [«any», «any»]  [«string», «string»]  [«number», «number»]  [«mapping», «mapping»]  [«sequence», «sequence»]
    [for k, v in «sequence» : «any+»]  [for k, v in «mapping» : «any+» if «bool+»]  [for k, v in «sequence» : v if «bool+»]
    («any»)[*]  («sequence»)[*].a  («sequence»).*.a  («sequence»)[*][«number»]  («mapping»)[*].a[*]  («sequence»).*.0`),
  mapping: items(`
    { a = «any», b = «any» }  { («string») = «any» }  { a = «string», («string») = «string» }  { a = «sequence» }
    { for k, v in «mapping» : k => «any+» }  { for k, v in «sequence» : «string+» => v... }
    { for k, v in «sequence» : «string+» => «any+» if «bool+» }`),
};

const each = (names: string, args: string) => names.split(" ").map((name) => `${name}(${args})`);

export const CALLS: Readonly<Record<Sort, readonly string[]>> = {
  string: [
    ...each("upper lower title chomp trimspace strrev urlencode base64encode base64decode base64gzip", "«string»"),
    ...each("md5 sha1 sha256 base64sha512 basename dirname", "«string»"),
    ...each("trim trimprefix trimsuffix", "«string», «string»"),
    ...each("tostring jsonencode jsonencode yamlencode yamlencode", "«any»"),
    ...items(`
      format(«format», «any»)  format(«format», «number»)  format(«format», «string»)  format("%v-%s", «any», «any»)
      join(«string», «sequence»)  join("", «sequence», «sequence»)  substr(«string», «number», «number»)
      replace(«string», «string», «string»)  replace(«string», "/\${«pattern»}/", "<$1>")  regex(«pattern», «string»)
      indent(«small», «string»)  formatdate(«layout», «time»)  timeadd(«time», «duration»)  uuidv5("dns", «string»)
      cidrhost(«cidr», «number»)  cidrnetmask(«cidr»)  cidrsubnet(«cidr», «small», «number»)
      textencodebase64(«string», "UTF-16LE")  textdecodebase64(base64encode(«string»), "ISO-8859-1")`),
  ],
  number: [
    ...each("abs ceil floor signum", "«number»"),
    ...each("min max log", "«number», «number»"),
    ...items(`
      pow(«number», «small»)  tonumber(«any»)  length(«any»)  length(«sequence»)  length(«string»)  sum(«sequence»)
      max(«sequence»...)  index(«sequence», «any»)  parseint(«string», «number»)  timecmp(«time», «time»)`),
  ],
  bool: [
    ...each("can tobool issensitive", "«any»"),
    ...each("alltrue anytrue", "«sequence»"),
    ...each("startswith endswith strcontains", "«string», «string»"),
    ...items(
      "contains(«sequence», «any»)  contains(«sequence», «string»)  alltrue([«bool», «bool»])  anytrue([«bool», «bool»])",
    ),
  ],
  sequence: [
    ...each("tolist tolist toset toset compact distinct flatten reverse sort", "«sequence»"),
    ...each("concat concat coalescelist setunion setintersection setsubtract setproduct", "«sequence», «sequence»"),
    ...each("keys values", "«mapping»"),
    ...items(`
      chunklist(«sequence», «number»)  slice(«sequence», «number», «number»)  split(«string», «string»)  range(«number»)
      range(«number», «number», «number»)  formatlist(«format», «sequence»)  formatlist("%v%v", «any», «sequence»)
      matchkeys(«sequence», «sequence», «sequence»)  regexall(«pattern», «string»)  cidrsubnets(«cidr», «small», «small»)
      csvdecode("a,b\\n\${«string»},\${«string»}")  concat(«sequence»...)`),
  ],
  mapping: items(`
    tomap(«mapping»)  tomap(«mapping»)  merge(«mapping», «mapping»)  merge(«mapping», «mapping»)  merge(«sequence»...)
    zipmap(«sequence», «sequence»)  zipmap([«string», «string»], [«any», «any»])  transpose(«mapping»)`),
};
