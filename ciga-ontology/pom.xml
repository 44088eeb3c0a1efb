<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-ontology</artifactId>
  <name>CIGA Ontology Model</name>
  <description>Compiles OWL into the immutable schema that games and minds share.</description>

  <properties>
    <module.name>org.ciga.ontology</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-arq</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>net.sourceforge.owlapi</groupId>
      <artifactId>owlapi-parsers</artifactId>
    </dependency>
    <dependency>
      <groupId>net.sourceforge.owlapi</groupId>
      <artifactId>owlapi-impl</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../ontologies</directory>
        <targetPath>org/ciga/ontology/internal/files</targetPath>
        <includes>
          <include>core.ttl</include>
        </includes>
      </resource>
    </resources>
  </build>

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
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>jackson-databind</artifactId>
          <scope>test</scope>
        </dependency>
        <!-- HermiT (LGPL) is the reasoner that conditions are compared with, and it needs the binding. -->
        <dependency>
          <groupId>net.sourceforge.owlapi</groupId>
          <artifactId>owlapi-apibinding</artifactId>
          <version>5.5.1</version>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>net.sourceforge.owlapi</groupId>
          <artifactId>org.semanticweb.hermit</artifactId>
          <version>1.4.5.519</version>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>net.sourceforge.owlapi</groupId>
              <artifactId>owlapi-distribution</artifactId>
            </exclusion>
            <exclusion>
              <groupId>commons-logging</groupId>
              <artifactId>commons-logging</artifactId>
            </exclusion>
            <exclusion>
              <groupId>gnu.getopt</groupId>
              <artifactId>java-getopt</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
