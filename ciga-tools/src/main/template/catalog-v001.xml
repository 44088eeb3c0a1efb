<?xml version="1.0" encoding="UTF-8"?>
<!-- Tells an ontology editor where the import is. -->
<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog" prefer="public">
  <uri name="urn:ciga:core" uri="core.ttl"/>
</catalog>
