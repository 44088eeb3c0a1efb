<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-physical</artifactId>
  <name>CIGA Physical Interface</name>
  <description>The part that a game embeds: bridges, sensing and acting.</description>

  <properties>
    <module.name>org.ciga.physical</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-ontology</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-transport</artifactId>
    </dependency>
  </dependencies>
</project>
