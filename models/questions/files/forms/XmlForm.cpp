#include "models/questions/files/forms/Nesting.h"

#include <QXmlStreamReader>

namespace parlor {

namespace {

Status openElement(const QXmlStreamReader& xml, qint64 line, Nesting& nesting) {
    Status opened = nesting.open({NestedItem::Kind::Part, xml.name().toString(), {}, line});
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        // Those with a prefix, such as xsi:schemaLocation, are about the file.
        if (opened && attribute.prefix().isEmpty()) {
            NestedItem field{NestedItem::Kind::Field, attribute.name().toString(), {}, line};
            opened = nesting.add(field.withPlainValue(attribute.value().toString()));
        }
    }
    return opened;
}

} // namespace

Result<ParsedTree> readXml(QStringView text, const Reading& reading) {
    // XML allows nothing above its declaration, not even an empty line.
    const qint64 linesAbove = text.left(text.indexOf(u'<')).count(u'\n');
    QXmlStreamReader xml(text.trimmed().toString().replace("\r\n", "\n").replace(u'\r', u'\n'));
    Nesting nesting(reading);
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            if (const Status opened = openElement(xml, linesAbove + xml.lineNumber(), nesting); !opened)
                return opened.failure();
            reading.setProgress(static_cast<double>(xml.characterOffset()) / static_cast<double>(text.size()));
        } else if (token == QXmlStreamReader::Characters) {
            nesting.innermost().text += xml.text();
        } else if (token == QXmlStreamReader::EndElement) {
            NestedItem& element = nesting.innermost();
            element.withPlainValue(element.text.contains(u'\n') ? element.text.simplified() : element.text);
            nesting.close();
        }
    }
    if (xml.hasError()) {
        QString cause = xml.errorString();
        cause.chop(cause.endsWith(u'.') ? 1 : 0);
        return faultAt(linesAbove + xml.lineNumber(), TreeFormat::tr("this is not valid %1 (%2).").arg("XML", cause));
    }
    return nesting.tree();
}

} // namespace parlor
