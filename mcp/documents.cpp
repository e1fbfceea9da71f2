// The tools that page through the store and its documents: `list`, `outline` and `read`.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mcp/answers.hpp"
#include "mcp/results.hpp"
#include "mcp/warnings.hpp"

namespace verbatim::mcp {
namespace {

// What every result about one document starts with. `length` counts its characters.
Record heading_of(const std::string& source, const std::string& id, std::uint64_t length,
                  const std::optional<std::string>& title) {
  Record heading{{"source", source}, {"documentId", id}, {"length", length}};
  if (title) heading.add("title", *title);
  return with_link(std::move(heading));
}

ExcerptOptions excerpt_options_in(const Record& arguments) {
  const auto number = [&](std::string_view name) {
    return static_cast<std::uint64_t>(arguments[name].integer());
  };
  ExcerptOptions options{.start = number("start"),
                         .max_chars = number("maxChars"),
                         .max_bytes = 8 * number("maxChars") + 1000,
                         .main = arguments["mainOnly"] == Value(true),
                         .page = number("page"),
                         .sheet = arguments["sheet"].string(),
                         .mark_pages = true};
  const std::array are_given{options.start != 0, options.page != 0, !options.sheet.empty()};
  if (std::ranges::count(are_given, true) > 1)
    throw bad_argument("give only one of `start`, `page` and `sheet`");
  return options;
}

}  // namespace

// The cursor is the last name in hexadecimal, since a name need not be UTF-8.
Record list_documents(const Library& library, const Record& arguments) {
  const std::string& cursor = arguments["cursor"].string();
  if (cursor.size() % 2 != 0 || cursor.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw bad_argument("`cursor` must be the `nextCursor` of an earlier result");
  }
  ListOptions options{.current = true,
                      .selection = selection_in(arguments),
                      .most = static_cast<std::uint64_t>(arguments["limit"].integer()) + 1,
                      .engine = &library.engine,
                      .unreadable = arguments["unreadableOnly"] == Value(true)};
  for (std::size_t at = 0; at < cursor.size(); at += 2) {
    options.after += static_cast<char>(std::stoi(cursor.substr(at, 2), nullptr, 16));
  }
  Items documents(arguments["limit"].integer());
  std::string last;
  library.store.list(options, [&](const Record& version) {
    const Value& document = version["document"];
    Record shown{{"source", version["source"]},
                 {"documentId", document["id"]},
                 {"format", document["format"]},
                 {"byteLength", document["byteLength"]},
                 {"ingestedAt", version["ingestedAt"]}};
    for (const char* name : {"decline", "error"}) {
      const Value* problem = version.find(name);
      if (problem == nullptr) continue;
      shown.add("unreadable", (*problem)["code"]);
      shown.add("reason", message_of(problem->record(), library));
    }
    if (const Value* warnings = version.find("warnings")) {
      add_warnings(shown, warnings->list(), library, Detail::codes);
    }
    if (documents.add(with_link(shown))) last = version["source"].string();
  });
  Record result{{"documents", documents.list()}};
  std::string next;
  for (const unsigned char byte : last) next += fmt::format("{:02x}", byte);
  return documents.is_cut() ? result.add("nextCursor", next) : result;
}

Record outline_document(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_headings = 300;
  const std::string& name = arguments["document"].string();
  const DocumentOutline outline = library.store.outline(library.engine, name);
  const auto from = static_cast<std::uint64_t>(arguments["start"].integer());
  const std::int64_t deepest = arguments["deepestLevel"].integer();
  Items headings(most_headings);
  std::optional<std::uint64_t> next_start;
  for (const OutlineEntry& heading : outline.headings) {
    if (heading.start < from || heading.level > deepest) continue;
    Record shown{{"level", heading.level}};
    if (heading.page != 0) shown.add("page", heading.page);
    if (!heading.place.empty()) shown.add("place", heading.place);
    shown.add("text", shortened(heading.text, 300)).add("start", heading.start);
    if (headings.add(shown)) continue;
    next_start = heading.start;
    break;
  }
  Record result =
      with_warnings(heading_of(name, outline.document_id, outline.length, outline.title), library,
                    outline.warnings);
  if (next_start) result.add("nextStart", *next_start);
  return result.add("headings", headings.list());
}

Record read_document(const Library& library, const Record& arguments) {
  const std::string& name = arguments["document"].string();
  const ExcerptOptions options = excerpt_options_in(arguments);
  MarkdownExcerpt excerpt = library.store.read(library.engine, name, options);
  Record result =
      with_warnings(heading_of(name, excerpt.document_id, excerpt.length, excerpt.title), library,
                    excerpt.warnings);
  if (excerpt.page != 0) result.add("page", excerpt.page).add("pageCount", excerpt.page_count);
  if (!excerpt.place.empty()) result.add("place", shortened(excerpt.place));
  if (excerpt.is_recognized) {
    constexpr std::size_t most_doubted = 100;
    excerpt.doubted.resize(std::min(excerpt.doubted.size(), most_doubted));
    List doubted;
    for (std::string& word : excerpt.doubted) doubted.emplace_back(shortened(std::move(word)));
    result.add("recognized", true).add("doubted", std::move(doubted));
  }
  result.add("range", excerpt.range)
      .add("markdown", shortened(std::move(excerpt.markdown), options.max_bytes));
  if (excerpt.range.end < excerpt.length) result.add("nextStart", excerpt.range.end);
  return result;
}

}  // namespace verbatim::mcp
