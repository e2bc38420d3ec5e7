/** Unicode's long names for its general categories, in small letters and without underscores. */
const CATEGORIES = `
letter:L casedletter:LC lc:LC uppercaseletter:Lu lowercaseletter:Ll titlecaseletter:Lt modifierletter:Lm otherletter:Lo
mark:M combiningmark:M nonspacingmark:Mn spacingmark:Mc enclosingmark:Me
number:N decimalnumber:Nd digit:Nd letternumber:Nl othernumber:No
punctuation:P punct:P connectorpunctuation:Pc dashpunctuation:Pd openpunctuation:Ps closepunctuation:Pe
initialpunctuation:Pi finalpunctuation:Pf otherpunctuation:Po
symbol:S mathsymbol:Sm currencysymbol:Sc modifiersymbol:Sk othersymbol:So
separator:Z spaceseparator:Zs lineseparator:Zl paragraphseparator:Zp
other:C control:Cc cntrl:Cc format:Cf surrogate:Cs privateuse:Co unassigned:Cn`;

/** The library knows these too, and Terraform does not. */
const BINARY_PROPERTY = /^(alphabetic|dash|emoji.*|lowercase|math|uppercase)$/;

function libraryName(name: string): string {
  const key = name.toLowerCase().replace(/[ _-]/g, "");
  if (BINARY_PROPERTY.test(key)) return "";
  const category = CATEGORIES.split(/\s/).find((entry) => entry.startsWith(`${key}:`));
  return category?.slice(key.length + 1) ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/** Terraform takes the name in `\p{…}` in any case, and long names too; the library takes one spelling. */
export function respellUnicodeClasses(source: string): string {
  return source.replace(/\\([pP])\{(\^?)([\w -]+)\}|\\./gs, (escaped, letter?: string, caret = "", name = "") =>
    letter === undefined ? escaped : `\\${letter}{${caret}${libraryName(name)}}`,
  );
}
