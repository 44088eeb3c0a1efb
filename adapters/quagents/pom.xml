<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ciga-quagents</artifactId>
  <name>CIGA for Quagents clients</name>
  <description>A gateway from the Quagents text protocol to a game.</description>

  <properties>
    <module.name>org.ciga.quagents</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-base</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-physical</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>leak-check</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../../ontologies</directory>
        <targetPath>META-INF/ciga/ontologies</targetPath>
        <includes>
          <include>quagents.ttl</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
