// Which letters are one letter, and in what order they come. The facts are those of Unicode CLDR 48, as Node 20.20 has
// them. They are kept here because JavaScript engines disagree, and a list must have one fingerprint in all of them.
// A change to what folds would change stored fingerprints.
//
// scripts/build-collation.ts writes every value here except `TAILORINGS`. Those are edited here, and
// test/words/collation.test.ts compares them with Node's collator.

/** The combining marks that are accents, as code points in hex. Any other mark is a part of its letter. */
export const ACCENTS = `
300-362 483-489 591-5bd 5bf 5c1-5c2 5c4-5c5 5c7 610-61a 64b-65f 670 6d6-6dc 6df-6e4 6e7-6e8 6ea-6ed 711 730-74a
7eb-7f3 7fd 818-819 81c-823 825-827 829-82d 859-85b 897-89f 8ca-8e1 8e3-903 93c 951-954 981-983 9bc 9fe a01-a03 a3c
a70-a71 a81-a83 abc afa-aff b01-b03 b3c b55 b82 c00-c04 c3c c81-c83 cbc cf3 d00-d03 d81-d83 e47-e4e ec8-ece f18-f19
f35 f37 f39 f3e-f3f f7e-f7f f82-f83 f86-f87 fc6 1036-1038 135d-135f 17b4-17b5 17c6-17d1 17d3 17dd 180b-180d 180f
1939-193b 1a74-1a7c 1a7f 1ab0-1abe 1ac1-1acb 1acf-1add 1ae0-1aeb 1b00-1b04 1b34 1b6b-1b73 1b80-1b82 1be6 1c37
1cd0-1cd2 1cd4-1ce8 1ced 1cf4 1cf7-1cf9 1dc0-1dc9 1dcb-1dd1 1df5-1dff 20d0-20f0 2cef-2cf1 2d7f 302a-302f 3099-309a
a66f-a672 a67c-a67d a6f0-a6f1 a80b a880-a881 a8c5 a8e0-a8f1 a92b-a92d a980-a983 a9b3 aabf aac1 abec fb1e fe00-fe0f
fe20-fe2f 101fd 102e0 10a0d-10a0f 10a38-10a3a 10ae5-10ae6 10d24-10d27 10d6a-10d6d 10eab-10eac 10efa-10eff 10f46-10f50
10f82-10f85 11000-11002 11080-11082 110ba 11100-11102 11173 11180-11182 111c9-111cc 111cf 11234 11236-11237 1123e
112df 112e9 11300-11303 1133b-1133c 11366-1136c 11370-11374 113ca 113cc-113cd 113d2 113e1-113e2 11443-11446 1145e
114bf-114c1 114c3 115bc-115be 115c0 1163d-1163e 11640 116ab-116ac 116b7 11837-11838 1183a 1193b-1193c 11943
119de-119df 11a33 11a35-11a39 11a96-11a98 11c3c-11c3e 11cb5-11cb6 11d40-11d43 11d95-11d96 11f00-11f01 11f03 11f5a
13440 13447-13455 1612d 16af0-16af4 16b30-16b36 16fe4 16ff0-16ff1 1bc9d-1bc9e 1cf00-1cf2d 1cf30-1cf46 1d165-1d169
1d16d-1d172 1d17b-1d182 1d185-1d18b 1d1aa-1d1ad 1d242-1d244 1da00-1da36 1da3b-1da6c 1da75 1da84 1da9b-1da9f
1daa1-1daaf 1e130-1e136 1e2ae 1e2ec-1e2ef 1e4ec-1e4ef 1e5ee-1e5ef 1e8d0-1e8d6 1e944-1e94a e0100-e01ef
`;

/** Accents in the order that sorts `á` before `à`. Others follow by code point. */
export const ACCENT_ORDER = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0327\u0328\u0304";

/** Letters with a stroke, or of an old shape, which Unicode does not take apart. Each is followed by its plain letter. */
export const STROKED = "ðd øo đd ħh ŀl łl ᵹg ᶞd ℏh ꝛr ꝺd ꝼf ꞃr ꞅs ꞇt ꞛa ꞝo ꞟu ꞡg ꞣk ꞥn ꞧr ꞩs ꟁa ꟃw ꟙs ꟸh 𐞕h 𐞢o";

/** Letters that look accented, and are separate unless a language's `same` says otherwise. */
export const SEPARATE = "й آ أ ؤ إ ئ \u{105c9} \u{105e4}";

/** The order of the scripts whose code points are not in order. Letters that are not here follow by code point. */
export const ORDER = [
  "aæɐɑbƀɓƃcƈdɖɗeǝəɛfƒgǥɠɣhʻiıɨɩjkƙlmnɲŋoœɔɵpqĸrsßʃtŧʈuʉʊvʋwxyƴzʒþʔʼ",
  "αβγδεζηθικλμνξοπρστυφχψω",
  "аәӕбвгґғӻҕӷдђҙеєжҗзѕӡиҋійјкқӄҡҟҝлӆљмӎнӊңӈҥњоөпҧҁрҏсҫтҭћуүұѹфхӽӿҳһѡѿѽѻцҵчҷӌҹҽҿџшщъыьҍѣэюяѥѧѫѩѭѯѱѳѵҩӏ",
  "ءٴآأٲٱؤإٳئاٮبٻپڀةتثٹٺټٽٿجڃڄچڿڇحخځڂڅدذڈډڊڋڌڍڎڏڐرزڑڒړڔڕږڗژڙسشښڛڜصضڝڞطظڟعغڠفڡڢڣڤڥڦٯقڧڨكکڪګڬڭڮگڰڱڲڳڴػؼلڵڶڷڸمنںڻڼڽڹهھہۃەوۄۅۆۇۈۉۊۋۏىيیۍێېۑؽؾؿے",
];

/** The languages that put their own script first. */
export const LATIN_LAST =
  "am ar as be bg bn bo el fa gu he hi hy ka kk km kn ko kok ky lo mk ml mn mr my ne or pa ps ru si sr ta te th ug uk ur yi";

/** How a language differs from the above. */
export interface Tailoring {
  /** Runs of a letter and those that follow it, as `nñ`. A letter that follows is a separate one, and never folds. */
  readonly order?: string;
  /** Pairs of a letter and the one that it folds to. */
  readonly same?: string;
}

/** By the tags that share it. */
export const TAILORINGS: Readonly<Record<string, Tailoring>> = {
  af: { same: "ŉn" },
  ar: { order: "ءأؤإئىٕ اآ ىی", same: "أا إا" },
  az: { order: "cç gğ hxı kq oö sş uü zw" },
  be: { order: "её уў" },
  "bs hr sl sr-Latn": { order: "cčć dđ sš zž" },
  "bs-Cyrl sr": { same: "йи" },
  "ceb es fil gl": { order: "nñ" },
  cs: { order: "cč rř sš zž" },
  da: { order: "tþ yüű zæäøöőå" },
  dsb: { order: "cčć eě kł nń rŕ sšś zžź" },
  ee: { order: "eɛ gɣ hx ŋɲ" },
  eo: { order: "cĉ gĝ hĥ jĵ sŝ uŭ" },
  et: { order: "sšzž wõäöü" },
  fa: { order: "آاٱء إؤیٔىٔ کك وهةی" },
  "fa-AF ps": { order: "آاء تټ جځحٔ چڅ دډ رړ ژږ کك ګگ هة ۏی يې", same: "أا ؤو إا ئي" },
  fi: { order: "yü zåäæöø", same: "ŋn ŧt ǥg ʒz" },
  "fo nb nn no": { order: "tþ yüű zæäęøöőœå" },
  fy: { order: "iy", same: "yi" },
  haw: { order: "aeiou wʻ", same: "øø ꞝꞝ ꞟꞟ 𐞢𐞢" },
  gu: { order: "હળ" },
  hsb: { order: "cčć eě kł rř sš zžź" },
  hu: { order: "oöő uüű" },
  hy: { order: "եև" },
  ig: { order: "iị nṅ oọ uụ" },
  is: { order: "aá dð eé ií oó uú yý þæäöøå" },
  kk: { order: "её ұү ыі" },
  "kk-Arab ug": { order: "اە كگڭ ھوۇۆۈۋېىي" },
  kl: { order: "tþ yüű zæäęøöőœå", same: "ĸq" },
  kn: { order: "ಹಳ" },
  ku: { order: "cç eêé iîí sş uûúù" },
  ky: { order: "её" },
  lkt: { order: "cč gǧ hȟ sš zž" },
  ln: { order: "eɛ", same: "ɔo" },
  lt: { order: "cč eęė iįy sš zž", same: "ęe ėe įi yi" },
  lv: { order: "aā cč eē gģ iyī kķ lļ nņ oō rŗ sš uū zž" },
  mk: { order: "ђѓ ћќ", same: "йи" },
  ml: { order: "ഹളഴറ" },
  mr: { order: "हळ" },
  mt: { order: "bċ fġ hħ yż" },
  "nso tn": { order: "eê oô sš" },
  pa: { order: "ਊਓਅਆਐਔਇਈਏਸਹ" },
  pl: { order: "aą cć eę lł nń oó sś zźż" },
  ro: { order: "aăâ iî sşș tţț" },
  se: { order: "aá cčʒǯ dđð gǧǥ kǩ ŋńñ sš tŧþ yüű zžøœæåȧäãöőõôǫ" },
  sk: { order: "aä cč oô rř sš zž" },
  smn: { order: "aâà cč dđ ŋñń sš zžæøåãäáö" },
  sq: { order: "cç eë" },
  sv: { order: "tþ yüű zåäæęöøőœô" },
  ta: { order: "ஔஃ நபமயரலவழளறனஜ" },
  te: { order: "హళ" },
  th: { order: "าๅ" },
  tk: { order: "cç eä jž nň oö sş uü yý" },
  to: { order: "zʻ" },
  tr: { order: "cç gğ hı oö sş uü" },
  uk: { order: "ії" },
  ur: { order: "اآ ٹث دڈذ رڑز ںوہھۃءیئے", same: "أا ؤو" },
  vi: { order: "aăâ dđ eê oôơ uư" },
  wo: { order: "aà eéë nñ oó" },
  yo: { order: "eẹ oọ sṣ" },
};
