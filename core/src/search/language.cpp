#include "search/language.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "search/stemmer.hpp"
#include "search/words.hpp"

namespace verbatim {
namespace {

struct Language {
  std::string_view code;
  std::string_view function_words;
};

// Articles, pronouns, auxiliaries and words that ask. English is first, and so wins a tie.
constexpr auto known_languages = std::to_array<Language>({
    {"en",
     "the a an of to in on at by for from with and or is are was were be do does did can could "
     "should "
     "would will has have i my me we our you your it its this that there what which who whom whose "
     "when where why how many much"},
    {"de",
     "der die das den dem des ein eine einen einem einer und oder ist sind war waren wird wurde "
     "wurden "
     "hat haben kann ich man wir sie es zu im von mit für auf nicht sich was wer wen wem wie wo "
     "wann "
     "warum welche welcher welches welchem welchen viele"},
    {"fr",
     "le la les un une des du de et ou est sont était a ont peut je on nous vous il elle ce cette "
     "dans "
     "pour sur avec pas que qui quoi quel quelle quels quelles comment quand où pourquoi combien"},
    {"es",
     "el la los las un una de del y o es son fue ha han puede puedo yo se en por para con no que "
     "qué "
     "quién cuál cuáles cómo cuándo dónde cuánto cuántos cuántas"},
    {"it",
     "il lo la i gli le un una di del della e è sono era ha può posso io si nel per con non che "
     "chi "
     "cosa quale quali come quando dove perché quanto quanti"},
    {"pt",
     "o a os as um uma de do da dos das e é são foi tem pode posso eu se em na no por para com não "
     "que "
     "quem qual quais como quando onde quanto quantos"},
    {"nl",
     "de het een van en of is zijn was werd heeft kan ik je wij te op voor met niet dat wat wie "
     "welk "
     "welke hoe wanneer waar waarom hoeveel"},
    {"sv",
     "och att det är ett en som på för med av till inte har kan jag vad vem vilken vilka hur när "
     "var varför"},
    {"da",
     "og at det er et en som på for med af til ikke har kan jeg blev hvad hvem hvilken hvordan "
     "hvornår hvor hvorfor"},
    {"no",
     "og å det er et en som på for med av til ikke har kan jeg ble hva hvem hvilken hvordan når "
     "hvor hvorfor"},
    {"fi",
     "ja on ei oli ovat että se kun myös voi tai joka mikä mitä kuka miten kuinka milloin missä "
     "miksi"},
    {"hu", "az és hogy nem egy van volt meg vagy mi mit ki hogyan mikor hol miért melyik hány"},
    {"ro", "și în este sunt cu pe din pentru nu care ce cine cum când unde cât câte"},
    {"tr", "ve bir bu için ile olarak da mi ne nedir kim kimdir nasıl nerede neden hangi kaç"},
    {"id",
     "yang dan di ini itu dengan untuk tidak dari adalah saya apa siapa bagaimana kapan mana "
     "mengapa berapa"},
    {"ru",
     "и в на не с по к из для о это был была были я как что кто где когда почему какой какая какое "
     "какие "
     "сколько"},
    {"el",
     "και το η ο της του να των την σε με για είναι τι ποιος ποια ποιο πώς πότε πού γιατί πόσο"},
    {"ar", "في من على إلى أن عن هو هي التي الذي ما ماذا كيف متى أين لماذا كم هل"},
    {"hi", "के का की है हैं में और से को पर था क्या कौन कैसे कब कहाँ क्यों कितने किस"},
});

// The rest of the closed classes. Those that people ask with, such as "anyone", are rare in
// documents, and by their rarity alone would count the most.
constexpr std::string_view other_english_function_words =
    " am be been being had having doing might must shall he him his she her hers they them their "
    "theirs us ours yours mine myself yourself itself himself herself themselves these those "
    "anyone anybody anything someone somebody something some any such as about into onto upon than "
    "then so also but if whether because very please ";

// In Thai, Chinese and Japanese. A statement seldom has one, so they are rare too.
constexpr std::string_view unspaced_question_words =
    " อะไร ใคร ใด ไร ไหน ไหร่ ที่ไหน ที่ใด เมื่อไร เมื่อไหร่ เมื่อใด อย่างไร ยังไง ทำไม เหตุใด เท่าไร "
    "เท่าไหร่ เท่าใด กี่ ไหม มั้ย หรือไม่ บ้าง ครับ คะ ค่ะ "
    "什么 什麼 谁 誰 哪 哪个 哪個 哪些 哪里 哪裡 哪儿 哪一 怎么 怎麼 怎样 怎樣 如何 为什么 為什麼 "
    "为何 "
    "為何 何时 何時 多少 吗 嗎 呢 "
    "何 どこ いつ なぜ どう どの どれ どんな どちら いくら いくつ ";

bool lists_word(std::string_view words, std::string_view word) {
  return words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

// For each folded word, the languages that have it.
const std::vector<std::size_t>& languages_with(std::string_view word) {
  static const auto all = [] {
    std::unordered_map<std::string, std::vector<std::size_t>> found{{"", {}}};
    for (std::size_t index = 0; index < known_languages.size(); ++index) {
      for (Words words(known_languages[index].function_words); words.next();) {
        found[words.folded()].push_back(index);
      }
    }
    return found;
  }();
  const auto found = all.find(std::string(word));
  return found != all.end() ? found->second : all.at("");
}

}  // namespace

std::string_view guessed_language(std::string_view text) {
  constexpr int sample_words = 600;
  constexpr std::size_t sample_bytes = std::size_t{1} << 20U;  // One word may be all the text.
  std::array<int, known_languages.size()> counts{};
  Words words(text.substr(0, sample_bytes));
  for (int left = sample_words; left > 0 && words.next(); --left) {
    // A single letter is as often a variable, or the label of a list item.
    if (words.folded().size() == 1) continue;
    for (const std::size_t index : languages_with(words.folded())) ++counts[index];
  }
  return known_languages[std::ranges::max_element(counts) - counts.begin()].code;
}

std::string language_of(const Rendition& rendition) {
  const std::string declared = rendition.metadata.value().language.value_or("");
  std::string code = folded_word(declared.substr(0, declared.find_first_of("-_")));
  if (code == "nb" || code == "nn") code = "no";
  return code.size() == 2 && Stemmer::is_there_for(code)
             ? code
             : std::string(guessed_language(rendition.text));
}

bool is_function_word(std::string_view language, std::string_view word) {
  return std::ranges::any_of(languages_with(word), [&](std::size_t index) {
    return known_languages[index].code == language;
  });
}

bool is_idle_in_question(std::string_view language, std::string_view word) {
  return is_function_word(language, word) ||
         (language == "en" && lists_word(other_english_function_words, word));
}

bool is_unspaced_question_word(std::string_view word) {
  return lists_word(unspaced_question_words, word);
}

}  // namespace verbatim
