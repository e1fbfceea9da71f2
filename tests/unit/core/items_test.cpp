#include <doctest/doctest.h>

#include <verbatim/plugin/items.hpp>

#include "plugins/item_collector.hpp"
#include "records/faults.hpp"

namespace verbatim {
namespace {

// Gives the first field of each item as "name=value".
std::string collected(std::initializer_list<plugin::Field> one_for_each_item) {
  const AddressSpace space("", true);
  ItemCollector collector(space, Sequence::source);
  for (const plugin::Field& field : one_for_each_item) {
    collector.add({.size = sizeof(verbatim_item),
                   .kind = {"cell", 4},
                   .fields = &field,
                   .field_count = 1,
                   .field_stride = sizeof field});
  }
  const ItemList list = std::move(collector).finish();
  std::string all;
  for (const ItemList::Item& item : list.items) {
    const ItemList::Field& field = list.fields_of(item).front();
    const bool is_string = field.type == VERBATIM_FIELD_STRING;
    all += list.names[field.name] + '=';
    all += is_string ? std::string(list.string_of(field)) : std::to_string(field.value.start);
    all += ' ';
  }
  return all;
}

TEST_CASE("items whose fields have one hash keep their own") {
  CHECK(collected({{"name", "cart"}, {"name", "cart"}, {"name", "part"}, {"type", "part"}}) ==
        "name=cart name=cart name=part type=part ");
  CHECK(collected({{"rows", 1}, {"cols", 1}, {"cols", 1}, {"cols", 2}}) ==
        "rows=1 cols=1 cols=1 cols=2 ");
}

TEST_CASE("a bad field is refused also after one that is like it") {
  const plugin::Field good("name", "cart");
  plugin::Field nameless = good;
  nameless.name.data = nullptr;
  plugin::Field null = good;
  null.value.string.data = nullptr;
  for (const plugin::Field& bad : {nameless, null,
                                   plugin::Field("name",
                                                 "\xFF"
                                                 "art")}) {
    CHECK_THROWS_AS(collected({good, bad}), ContractFault);
  }
}

}  // namespace
}  // namespace verbatim
