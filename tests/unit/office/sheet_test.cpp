// The cells of a sheet: their addresses, what they show, and the tables that they make.
#include <algorithm>

#include "made_up_package.hpp"
#include "office/sheet/tables.hpp"
#include "support/cases.hpp"
#include "support/random.hpp"

namespace verbatim::office::testing {
namespace {

using test::add_to;
using test::outcomes_of;

std::string row_and_column(std::string_view reference) {
  const std::optional<CellAddress> address = CellAddress::parse(reference);
  return address ? std::to_string(address->row) + ',' + std::to_string(address->column) : "none";
}

TEST_CASE("a reference has its column in letters without a zero, and its row from 1") {
  outcomes_of(row_and_column)
      .are({
          {"A1", "0,0"},
          {"Z9", "8,25"},
          {"AA10", "9,26"},
          {"XFD1048576", "1048575,16383"},
          {"$b$7:C9", "6,1"},
          {"A0", "none"},
          {"A", "none"},
          {"7", "none"},
          {"A99999999999", "none"},
      });
}

// Of a sheet that has one cell. Its styles are General, a date, and a format that hides it.
std::string cell_text(std::string_view strings, std::string_view cell,
                      const std::string& settings = "") {
  const std::string text = text_of_file(zip_of({
      {"[Content_Types].xml", "<Types/>"},
      {"_rels/.rels", relationships_of({{"officeDocument", "xl/workbook.xml"}})},
      {"xl/_rels/workbook.xml.rels",
       relationships_of({{"worksheet", "1.xml"}, {"sharedStrings", "t.xml"}, {"styles", "s.xml"}})},
      {"xl/workbook.xml",
       root_of("workbook", settings + "<sheets><sheet name='S' r:id='worksheet'/></sheets>")},
      {"xl/t.xml", root_of("sst", strings)},
      {"xl/s.xml", root_of("styleSheet",
                           "<numFmts><numFmt numFmtId='164' formatCode=';;;'/></numFmts><cellXfs>"
                           "<xf numFmtId='0'/><xf numFmtId='15'/><xf numFmtId='164'/></cellXfs>")},
      {"xl/1.xml",
       root_of("worksheet", "<sheetData><row>" + std::string(cell) + "</row></sheetData>")},
  }));
  return text.substr(std::min(text.find_first_not_of('\n', 1), text.size()));  // After its name.
}

TEST_CASE("a shared string is its runs, without their readings, and with their escapes undone") {
  const auto second_string = [](std::string_view item) {
    return cell_text("<si/><si>" + std::string(item) + "</si><si><t>third</t></si>",
                     "<c t='s'><v>1</v></c>");
  };
  outcomes_of(second_string)
      .are({
          {"<t>kelp</t>", "kelp"},
          {"<r><t>ke</t></r><r><rPr><b/></rPr><t>lp</t></r>", "kelp"},
          {"<t>海</t><rPh sb='0' eb='1'><t>ウミ</t></rPh>", "海"},
          {"<r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>4</t></r>", "10^4"},
          {"<r><rPr><strike/></rPr><t>30</t></r><r><t>60</t></r>", "60[struck-text]"},
          {"<t>caf_x00E9_ _xD83D__xDC1F_</t>", "café 🐟"},
          {"<t>_x005F_x0041_ _x41_</t>", "_x0041_ _x41_"},
      });
}

TEST_CASE("a cell shows its saved value by its type and its format") {
  const auto shown = [](std::string_view cell) { return cell_text("", cell); };
  outcomes_of(shown).are({
      {"<c><f>1+1</f><v>2.50</v></c>", "2.5"},
      {"<c t='b'><v>1</v></c>", "TRUE"},
      {"<c t='e'><v>#DIV/0!</v></c>", "#DIV/0!"},
      {"<c t='str'><f>A2</f><v>007</v></c>", "007"},
      {"<c t='inlineStr'><is><t>kelp</t></is></c>", "kelp"},
      {"<c s='1'><v>45000</v></c>", "15-Mar-23"},
      {"<c s='1' t='d'><v>2023-03-15T00:00:00</v></c>", "15-Mar-23"},
      {"<c s='2'><v>40</v></c>", "[hidden-text]"},
      {"<c><f>1+1</f></c>", "[formula-without-value]"},
      {"<c t='s'><v>3</v></c>", "[missing-part]"},
  });
  CHECK(cell_text("", "<c s='1'><v>45000</v></c>", "<workbookPr date1904='1'/>") == "16-Mar-27");
}

// A sheet is written with "/" between its rows and "," between its cells. A star makes a cell bold.
class MadeUpSheet {
 public:
  explicit MadeUpSheet(std::string_view rows) {
    for (CellAddress address{0, 0}; !rows.empty();) {
      const std::string_view text = rows.substr(0, rows.find_first_of(",/"));
      if (!text.empty()) {
        cells_.push_back({address, static_cast<std::uint32_t>(texts_.size())});
        texts_.push_back(text);
      }
      ++address.column;
      if (rows.substr(text.size()).starts_with('/')) address = {address.row + 1, 0};
      rows.remove_prefix(std::min(text.size() + 1, rows.size()));
    }
  }

  // Each by its first and last cell, as in "Boat..40 under 1", where it has one row of header.
  std::string tables() {
    const HiddenLines none;
    const TableClues clues{.traits_of = [&](const SheetCell& cell) { return traits_of(cell); },
                           .is_bold = [&](const SheetCell& cell) { return is_bold(cell); },
                           .style_of = [&](const SheetCell& cell) { return is_bold(cell) ? 1 : 0; },
                           .hidden_rows = none};
    std::string list;
    find_tables(cells_, clues, [&](const SheetTable& table) {
      add_to(list, text_of(table.rows.front().cells().front()) + ".." +
                       text_of(table.rows.back().cells().back()));
      list += table.is_loose ? " as notes" : " under " + std::to_string(table.header_rows);
    });
    return list;
  }

 private:
  [[nodiscard]] bool is_bold(const SheetCell& cell) const {
    return texts_[cell.id].starts_with('*');
  }

  [[nodiscard]] std::string text_of(const SheetCell& cell) const {
    return std::string(texts_[cell.id].substr(is_bold(cell) ? 1 : 0));
  }

  [[nodiscard]] CellTraits traits_of(const SheetCell& cell) const {
    const std::string text = text_of(cell);
    if (text.find_first_not_of("0123456789") != std::string::npos) return CellTraits::of_text(text);
    return CellTraits::of_number(std::stod(text), text, /*is_date=*/false);
  }

  std::vector<SheetCell> cells_;
  std::vector<std::string_view> texts_;
};

std::string tables_on(std::string_view rows) { return MadeUpSheet(rows).tables(); }

TEST_CASE("a header is a row of names over the columns below it") {
  outcomes_of(tables_on).are({
      {"Boat,Fee/Ferry,40/Yacht,75", "Boat..75 under 1"},
      {"Boat,2023,2024/Ferry,40,45/Yacht,75,80", "Boat..80 under 1"},
      {"*Boat,*1,*2,*3/Ferry,40,45,47/Yacht,75,80,82", "Boat..82 under 1"},
      {"Dues/Boat,Fee/Ferry,40/Yacht,75", "Dues..75 under 2"},
      {"*Boat,*Fee/,*per day/Ferry,40/Yacht,75", "Boat..75 under 2"},
      {"Ferry,40/Yacht,75/Barge,90", "Ferry..90 under 0"},
      {"Name:,Ada/Boat:,Petrel", "Name:..Petrel under 0"},
  });
}

TEST_CASE("a new header starts a table, and an empty row alone does not") {
  const std::string first = "Boat,Fee/Ferry,40/Yacht,75/";
  outcomes_of(tables_on).are({
      {first + "/Barge,90/Tug,20", "Boat..20 under 1"},
      {first + "/Barge,TBD/Tug,20", "Boat..20 under 1"},
      {first + "/Pier,Depth/North,12/South,14", "Boat..75 under 1|Pier..14 under 1"},
      {first + "*Pier,*Depth/North,12/South,14", "Boat..75 under 1|Pier..14 under 1"},
      {first + "/Fees are per day", "Boat..75 under 1|Fees are per day..Fees are per day as notes"},
      {"Boat,Low,High/Ferry,40,45//Rent,2000,2010/Fuel,310,420",
       "Boat..45 under 1|Rent..420 under 0"},
  });
}

TEST_CASE("columns beyond an empty one are another table only if they have labels of their own") {
  outcomes_of(tables_on).are({
      {"Boat,Fee,,Pier,Depth/Ferry,40,,North,12/Yacht,75,,South,14",
       "Boat..75 under 1|Pier..14 under 1"},
      {"Boat,Fee,,Tax/Ferry,40,,4/Yacht,75,,7", "Boat..7 under 1"},
      {"Boat,Fee,,Status,Tax/Ferry,40,,Paid,4/Yacht,75,,Due,7", "Boat..7 under 1"},
  });
}

// One row and one column have none. Their ids count them.
std::vector<SheetCell> scattered_cells(test::Random& random) {
  constexpr std::int32_t rows = 12;
  constexpr std::int32_t columns = 6;
  const auto empty_row = static_cast<std::int32_t>(random.below(rows));
  const auto empty_column = static_cast<std::int32_t>(random.below(columns));
  std::vector<SheetCell> cells;
  for (std::int32_t row = 0; row < rows; ++row) {
    for (std::int32_t column = 0; column < columns; ++column) {
      if (row == empty_row || column == empty_column || random.below(3) == 0) continue;
      cells.push_back({{row, column}, static_cast<std::uint32_t>(cells.size())});
    }
  }
  return cells;
}

TEST_CASE("each cell of any sheet is in exactly one table") {
  const std::vector<CellTraits> traits{CellTraits::of_text("Boat"), CellTraits::of_text("Total"),
                                       CellTraits::of_number(40, "40", false),
                                       CellTraits::of_number(2024, "2024", false)};
  const HiddenLines none;
  test::Random random(6);
  for (int round = 0; round < 300; ++round) {
    std::vector<SheetCell> cells = scattered_cells(random);
    const TableClues clues{
        .traits_of = [&](const SheetCell& cell) { return traits[cell.id % traits.size()]; },
        .is_bold = [](const SheetCell& cell) { return cell.address.row % 5 == 0; },
        .style_of = [](const SheetCell& /*cell*/) { return 0; },
        .hidden_rows = none};
    std::vector<int> counts(cells.size());
    find_tables(cells, clues, [&](const SheetTable& table) {
      for (const SheetRow& row : table.rows) {
        for (const SheetCell& cell : row.cells()) ++counts[cell.id];
      }
    });
    INFO("round ", round);
    CHECK(std::ranges::count(counts, 1) == std::ssize(counts));
  }
}

}  // namespace
}  // namespace verbatim::office::testing
