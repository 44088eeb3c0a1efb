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

  <artifactId>ciga-teamwork</artifactId>
  <name>CIGA teamwork</name>
  <description>Trades, goals, auctions and votes for teams of minds.</description>

  <properties>
    <module.name>org.ciga.teamwork</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-radio</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-inventory</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../../ontologies</directory>
        <targetPath>META-INF/ciga/ontologies</targetPath>
        <includes>
          <include>teamwork.ttl</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
