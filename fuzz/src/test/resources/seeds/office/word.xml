<?xml version="1.0"?><w:document xmlns:w="w"><w:p><w:r><w:t>So</w:t></w:r><w:t>rt R&amp;D</w:t><w:tab/><w:t><![CDATA[notes]]></w:t></w:p></w:document>
