#include "conversion.hpp"

#include <memory>
#include <type_traits>
#include <variant>

#include "keywords.hpp"

namespace verbatim::python {
namespace {

constexpr int deepest_nesting = 64;

// Millions of records then share each of their keys.
py::str key_for(std::string_view name) {
  PyObject* key = to_python(name).release().ptr();
  PyUnicode_InternInPlace(&key);
  return py::reinterpret_steal<py::str>(key);
}

py::object object_for(const Value& value);

py::dict dict_for(const Record& record) {
  py::dict fields;
  for (const auto& [name, value] : record.fields()) fields[key_for(name)] = object_for(value);
  return fields;
}

py::object object_for(const Value& value) {
  return std::visit(
      []<class Content>(const Content& content) -> py::object {
        if constexpr (std::is_same_v<Content, List>) {
          py::list list(content.size());
          for (std::size_t i = 0; i < content.size(); ++i) list[i] = object_for(content[i]);
          return list;
        } else if constexpr (std::is_same_v<Content, Record>) {
          return dict_for(content);
        } else if constexpr (std::is_class_v<Content>) {
          return to_python(content);
        } else {
          return py::cast(content);
        }
      },
      value.variant());
}

std::string string_from(py::handle text) {
  return py::bytes(text.attr("encode")("utf-8", "surrogateescape"));
}

Value value_from(py::handle object, int depth) {
  if (depth > deepest_nesting) throw py::value_error("the record nests too deep, or holds itself");
  if (object.is_none()) return nullptr;
  if (py::isinstance<py::bool_>(object)) return object.cast<bool>();
  if (py::isinstance<py::float_>(object)) return object.cast<double>();
  if (py::isinstance<py::str>(object)) return string_from(object);
  if (PyIndex_Check(object.ptr()) != 0) {
    const std::int64_t number = PyLong_AsLongLong(object.ptr());
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    return number;
  }
  if (py::isinstance<py::dict>(object)) {
    Record record;
    for (const auto& [name, value] : py::reinterpret_borrow<py::dict>(object)) {
      if (!py::isinstance<py::str>(name)) throw py::type_error("the keys of a record must be str");
      record.add(string_from(name), value_from(value, depth + 1));
    }
    return record;
  }
  if (py::isinstance<py::list>(object) || py::isinstance<py::tuple>(object)) {
    List list;
    for (const py::handle element : object) list.push_back(value_from(element, depth + 1));
    return list;
  }
  throw py::type_error(std::string("a record cannot hold a ") + Py_TYPE(object.ptr())->tp_name);
}

}  // namespace

py::str to_python(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogateescape");
  if (decoded == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(decoded);
}

py::dict to_python(const Record& record) {
  const std::optional<Record> spelled = spell_remedies(record, &as_keyword);
  return dict_for(spelled ? *spelled : record);
}

py::list to_python(const std::vector<Record>& records) {
  py::list list(records.size());
  for (std::size_t i = 0; i < records.size(); ++i) list[i] = to_python(records[i]);
  return list;
}

Record record_from(const py::dict& fields) { return value_from(fields, 0).record(); }

Source source_from(const py::bytes& content, std::string name) {
  const std::shared_ptr<PyObject> owner(content.inc_ref().ptr(), [](PyObject* object) {
    const py::gil_scoped_acquire acquired;
    Py_DECREF(object);
  });
  return Source::from_shared(content, owner, std::move(name));
}

void warn_of_links(const Walk& walk) {
  for (const auto& [path, warning] : walk.warnings()) {
    const std::string message = path + ": " + spell_remedies(warning.message, &as_keyword);
    py::module_::import("warnings").attr("warn")(to_python(message));
  }
}

py::object exception_for(const Error& error, std::string_view source) {
  return py::module_::import("verbatim._errors")
      .attr("error_of_kind")(static_cast<int>(error.kind()),
                             dict_for(spell_message(error.record(), &as_keyword)),
                             to_python(source));
}

}  // namespace verbatim::python
