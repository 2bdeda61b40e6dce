#include "models/questions/files/forms/Nesting.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace parlor {

namespace {

/// Hands the parser's events to a Nesting. It throws a Failure, since nothing else stops the parser.
class YamlItems : public YAML::EventHandler {
public:
    YamlItems(Nesting& nesting, const Reading& reading, std::size_t size)
        : m_nesting(nesting), m_reading(reading), m_size(static_cast<double>(size)) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        // The parser finds empty documents without end in front of a stray comma.
        if (std::exchange(m_documentStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, YAML::ErrorMsg::UNKNOWN_TOKEN);
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnScalar(mark, {}, anchor, {}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw faultAt(mark.line + 1, TreeFormat::tr("a node refers to another (*). Write it out instead."));
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        m_reading.setProgress(mark.pos / m_size);
        const QString text = QString::fromStdString(value);
        if (m_open.back() == Expected::Key) {
            m_key = {NestedItem::Kind::Field, text, {}, mark.line + 1};
            m_open.back() = Expected::Value;
            return;
        }
        NestedItem item = nextItem(mark);
        const bool isUnquoted = tag == "?";
        if (isUnquoted)
            item.withPlainValue(text);
        else
            item.text = text;
        require(m_nesting.add(std::move(item)));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, Expected::Element);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, Expected::Key);
    }
    void OnMapEnd() override { close(); }

private:
    enum class Expected { Element, Key, Value };

    static void require(const Status& status) {
        if (!status)
            throw Failure(status.failure());
    }

    NestedItem nextItem(const YAML::Mark& mark) {
        if (m_open.back() == Expected::Element)
            return {NestedItem::Kind::Part, {}, {}, mark.line + 1};
        if (std::exchange(m_open.back(), Expected::Key) == Expected::Key)
            throw faultAt(mark.line + 1, TreeFormat::tr("a key is not a text."));
        return m_key;
    }

    void open(const YAML::Mark& mark, Expected first) {
        NestedItem item = nextItem(mark);
        item.kind = NestedItem::Kind::Part;
        require(m_nesting.open(std::move(item)));
        m_open.push_back(first);
    }

    void close() {
        m_nesting.close();
        m_open.pop_back();
    }

    Nesting& m_nesting;
    const Reading& m_reading;
    double m_size;
    std::vector<Expected> m_open{Expected::Element};
    NestedItem m_key;
    int m_documentStart = -1;
};

} // namespace

Result<ParsedTree> readYaml(QStringView text, const Reading& reading) {
    // The parser takes no lone carriage return for a line's end.
    const QByteArray yaml = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    std::istringstream stream(yaml.toStdString());
    Nesting nesting(reading);
    YamlItems items(nesting, reading, yaml.size());
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(items);) {
        }
    } catch (const Failure& failure) {
        return failure;
    } catch (const YAML::Exception& error) {
        // That is all that yaml-cpp says of its limit.
        const bool isTooDeep = error.msg == YAML::ErrorMsg::BAD_FILE;
        return faultAt(std::max(error.mark.line, 0) + 1,
                       isTooDeep ? TreeFormat::tr("the file nests deeper than %1 can be read.").arg("YAML")
                                 : TreeFormat::tr("this is not valid %1 (%2).")
                                       .arg("YAML", TreeFormat::excerpt(QString::fromStdString(error.msg))));
    }
    return nesting.tree();
}

} // namespace parlor
