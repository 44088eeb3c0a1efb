<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-inspector</artifactId>
  <name>CIGA inspector</name>
  <description>Serves the web page that shows a live game or a recording.</description>

  <properties>
    <module.name>org.ciga.inspector</module.name>
  </properties>

  <dependencies>
    <!-- The link or the recording brings the schema. -->
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-transport</artifactId>
      <exclusions>
        <exclusion>
          <groupId>org.apache.jena</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>net.sourceforge.owlapi</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- What only tests need, so that a first run neither builds nor downloads it. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!launch</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>ciga-testing</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.apache.jena</groupId>
          <artifactId>jena-arq</artifactId>
          <scope>test</scope>
        </dependency>
        <!-- It runs on the machine's own Node and Chromium, and so spares everyone a bundle of 200 MB. -->
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>com.microsoft.playwright</groupId>
              <artifactId>driver-bundle</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>leak-check</artifactId>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
